/** A load generator that offers requests at a fixed rate, to loopback only. */
@NullMarked
package dev.onrush.bench.load;

import org.jspecify.annotations.NullMarked;
