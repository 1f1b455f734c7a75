/** Batching by backlog. */
@NullMarked
package dev.onrush.platform.batch;

import org.jspecify.annotations.NullMarked;
