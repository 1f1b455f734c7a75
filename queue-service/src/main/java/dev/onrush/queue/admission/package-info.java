/** Lets visitors in, once a second. */
@NullMarked
package dev.onrush.queue.admission;

import org.jspecify.annotations.NullMarked;
