/** The commands of {@code ./onrush}. */
@NullMarked
package dev.onrush.stack.cli;

import org.jspecify.annotations.NullMarked;
