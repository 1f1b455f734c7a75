/** A small crowd that goes through every feature, and checks what it is told. */
@NullMarked
package dev.onrush.stack.demo;

import org.jspecify.annotations.NullMarked;
