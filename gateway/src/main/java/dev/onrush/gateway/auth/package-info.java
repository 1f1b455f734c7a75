/** Finds out who is calling. */
@NullMarked
package dev.onrush.gateway.auth;

import org.jspecify.annotations.NullMarked;
