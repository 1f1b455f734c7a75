/** Bookings in MySQL, and what becomes of a hold. */
@NullMarked
package dev.onrush.queue.booking;

import org.jspecify.annotations.NullMarked;
