/** Getting a JVM's hot paths compiled before the first real request. */
@NullMarked
package dev.onrush.platform.jit;

import org.jspecify.annotations.NullMarked;
