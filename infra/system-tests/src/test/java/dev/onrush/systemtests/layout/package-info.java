/** Onrush on replicated servers with passwords and TLS, and through starts and stops. */
@NullMarked
package dev.onrush.systemtests.layout;

import org.jspecify.annotations.NullMarked;
