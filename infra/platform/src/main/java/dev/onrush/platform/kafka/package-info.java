/** Topics, sending, and consumers that wait out outages. */
@NullMarked
package dev.onrush.platform.kafka;

import org.jspecify.annotations.NullMarked;
