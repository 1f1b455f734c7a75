/** The waiting room's routes. */
@NullMarked
package dev.onrush.queue.door;

import org.jspecify.annotations.NullMarked;
