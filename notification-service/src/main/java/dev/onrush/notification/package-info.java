/** Grouped likes, the inbox, live push and webhooks. */
@NullMarked
package dev.onrush.notification;

import org.jspecify.annotations.NullMarked;
