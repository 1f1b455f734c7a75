/** What the services share. A service imports {@link dev.onrush.platform.Platform} and {@code platform.properties}. */
@NullMarked
package dev.onrush.platform;

import org.jspecify.annotations.NullMarked;
