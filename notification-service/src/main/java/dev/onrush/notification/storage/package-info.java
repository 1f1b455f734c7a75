/** How far each topic has been applied. */
@NullMarked
package dev.onrush.notification.storage;

import org.jspecify.annotations.NullMarked;
