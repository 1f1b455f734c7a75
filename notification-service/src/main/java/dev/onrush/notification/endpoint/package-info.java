/** Calling a shop's endpoint: where a request may go, how it is signed, and what came of it. */
@NullMarked
package dev.onrush.notification.endpoint;

import org.jspecify.annotations.NullMarked;
