/** Closing each item's window of likes into one notification for its owner. */
@NullMarked
package dev.onrush.notification.window;

import org.jspecify.annotations.NullMarked;
