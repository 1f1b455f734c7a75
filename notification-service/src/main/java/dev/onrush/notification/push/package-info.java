/** Sending notifications to browsers as server-sent events. */
@NullMarked
package dev.onrush.notification.push;

import org.jspecify.annotations.NullMarked;
