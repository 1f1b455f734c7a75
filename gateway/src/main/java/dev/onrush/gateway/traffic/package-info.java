/** What the gateway counts and logs of its requests. */
@NullMarked
package dev.onrush.gateway.traffic;

import org.jspecify.annotations.NullMarked;
