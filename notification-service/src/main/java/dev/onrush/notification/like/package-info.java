/** Taking likes, storing them and counting them. */
@NullMarked
package dev.onrush.notification.like;

import org.jspecify.annotations.NullMarked;
