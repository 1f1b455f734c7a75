/** Spending a coupon at a checkout: quote, hold, redeem and refund. */
@NullMarked
package dev.onrush.coupon.redemption;

import org.jspecify.annotations.NullMarked;
