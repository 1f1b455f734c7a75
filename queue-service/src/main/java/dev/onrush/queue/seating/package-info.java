/** Which of a show's seats are taken, and the routes that read and edit shows. */
@NullMarked
package dev.onrush.queue.seating;

import org.jspecify.annotations.NullMarked;
