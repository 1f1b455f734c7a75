/** Public events, and the outbox that ties them to a MySQL transaction. */
@NullMarked
package dev.onrush.platform.events;

import org.jspecify.annotations.NullMarked;
