/** The settings of this service. */
@NullMarked
package dev.onrush.notification.settings;

import org.jspecify.annotations.NullMarked;
