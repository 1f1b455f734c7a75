/** Runs Onrush and its servers as local processes. */
@NullMarked
package dev.onrush.stack;

import org.jspecify.annotations.NullMarked;
