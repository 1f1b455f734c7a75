/** The short cache of anonymous reads. */
@NullMarked
package dev.onrush.gateway.cache;

import org.jspecify.annotations.NullMarked;
