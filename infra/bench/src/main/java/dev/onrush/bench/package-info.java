/** {@code ./onrush bench}. {@code docs/benchmarks.md} gives the method. */
@NullMarked
package dev.onrush.bench;

import org.jspecify.annotations.NullMarked;
