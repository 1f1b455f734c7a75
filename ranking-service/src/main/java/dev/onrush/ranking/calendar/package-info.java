/** Days and weeks in the shop's time zone. */
@NullMarked
package dev.onrush.ranking.calendar;

import org.jspecify.annotations.NullMarked;
