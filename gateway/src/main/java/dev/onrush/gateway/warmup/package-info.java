/** The callers and the service that the gateway practises on before it reports ready. */
@NullMarked
package dev.onrush.gateway.warmup;

import org.jspecify.annotations.NullMarked;
