/** Benchmarks of ranking reads and of views. */
@NullMarked
package dev.onrush.bench.ranking;

import org.jspecify.annotations.NullMarked;
