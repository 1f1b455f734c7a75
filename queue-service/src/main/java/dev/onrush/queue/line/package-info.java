/** A room's line and passes in Redis, and the scripts that change them. */
@NullMarked
package dev.onrush.queue.line;

import org.jspecify.annotations.NullMarked;
