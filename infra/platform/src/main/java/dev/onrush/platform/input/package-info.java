/** Reads what callers send, strictly, and says what is wrong with it. */
@NullMarked
package dev.onrush.platform.input;

import org.jspecify.annotations.NullMarked;
