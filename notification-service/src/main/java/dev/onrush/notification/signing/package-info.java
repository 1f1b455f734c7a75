/** Message authentication, for tickets and webhooks. */
@NullMarked
package dev.onrush.notification.signing;

import org.jspecify.annotations.NullMarked;
