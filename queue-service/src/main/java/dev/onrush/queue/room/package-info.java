/** What the shop decides about a room, as MySQL keeps it. */
@NullMarked
package dev.onrush.queue.room;

import org.jspecify.annotations.NullMarked;
