/** The endpoints that a shop has registered, and the events that each wants. */
@NullMarked
package dev.onrush.notification.webhook;

import org.jspecify.annotations.NullMarked;
