/** Each user's notifications: writing them once, wording them, and reading them. */
@NullMarked
package dev.onrush.notification.inbox;

import org.jspecify.annotations.NullMarked;
