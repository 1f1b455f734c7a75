/** Getting each event to each webhook that wants it: the queue, the retries and the log. */
@NullMarked
package dev.onrush.notification.delivery;

import org.jspecify.annotations.NullMarked;
