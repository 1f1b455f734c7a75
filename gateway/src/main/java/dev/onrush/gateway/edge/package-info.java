/** What protects the gateway from its callers: limits of size and rate, and CORS. */
@NullMarked
package dev.onrush.gateway.edge;

import org.jspecify.annotations.NullMarked;
