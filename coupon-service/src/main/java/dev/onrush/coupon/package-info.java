/** First-come coupons. {@code docs/coupons.md} describes the protocol that these packages share. */
@NullMarked
package dev.onrush.coupon;

import org.jspecify.annotations.NullMarked;
