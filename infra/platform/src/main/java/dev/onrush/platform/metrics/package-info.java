/** What a program shows to Prometheus, on a port of its own. */
@NullMarked
package dev.onrush.platform.metrics;

import org.jspecify.annotations.NullMarked;
