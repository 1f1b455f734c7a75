/** Benchmarks of the waiting room and seat booking. */
@NullMarked
package dev.onrush.bench.queue;

import org.jspecify.annotations.NullMarked;
