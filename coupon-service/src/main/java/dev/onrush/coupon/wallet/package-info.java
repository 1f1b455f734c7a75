/** Finding the coupons that a user has won. */
@NullMarked
package dev.onrush.coupon.wallet;

import org.jspecify.annotations.NullMarked;
