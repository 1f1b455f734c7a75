/** Keeps every gate live and true, without an operator. */
@NullMarked
package dev.onrush.coupon.recovery;

import org.jspecify.annotations.NullMarked;
