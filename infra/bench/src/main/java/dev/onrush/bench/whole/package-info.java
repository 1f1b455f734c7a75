/** Benchmarks that take in every service. */
@NullMarked
package dev.onrush.bench.whole;

import org.jspecify.annotations.NullMarked;
