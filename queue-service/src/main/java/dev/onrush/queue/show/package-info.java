/** Shows and the layout of their seats. */
@NullMarked
package dev.onrush.queue.show;

import org.jspecify.annotations.NullMarked;
