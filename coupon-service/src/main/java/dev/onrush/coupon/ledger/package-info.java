/** The coupons that MySQL holds, and the events about them. */
@NullMarked
package dev.onrush.coupon.ledger;

import org.jspecify.annotations.NullMarked;
