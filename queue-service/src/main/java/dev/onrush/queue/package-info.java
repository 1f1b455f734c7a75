/** A waiting room that admits visitors at a set rate, and seat booking behind it. */
@NullMarked
package dev.onrush.queue;

import org.jspecify.annotations.NullMarked;
