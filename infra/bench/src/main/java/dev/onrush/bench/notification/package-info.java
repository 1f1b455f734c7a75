/** Benchmarks of likes, windows and streams. */
@NullMarked
package dev.onrush.bench.notification;

import org.jspecify.annotations.NullMarked;
