/** Sales that meet faults. The tests run each fault once, and {@code ./onrush bench faults} runs them for as long as asked. */
@NullMarked
package dev.onrush.systemtests.coupon;

import org.jspecify.annotations.NullMarked;
