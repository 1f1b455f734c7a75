package dev.onrush.notification.inbox;

import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A notification that is yet to be written.
 *
 * @param cause identifies what happened, so that a redelivered event makes no second notification. Null if the
 *     caller's transaction rules out a repeat.
 */
public record NewNotification(String user, @Nullable UUID cause, Content content) {}
