package dev.onrush.notification.inbox;

import java.util.UUID;

/**
 * A notification that is yet to be written.
 *
 * @param cause a second letter with the same cause is dropped
 */
public record Letter(String user, UUID cause, Content content) {}
