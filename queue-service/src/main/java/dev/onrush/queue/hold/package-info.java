/** Turns requests for seats into holds, and keeps the crowd that will get none away from MySQL. */
@NullMarked
package dev.onrush.queue.hold;

import org.jspecify.annotations.NullMarked;
