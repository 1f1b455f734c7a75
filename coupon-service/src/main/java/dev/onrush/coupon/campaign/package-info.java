/** What a shop offers, as MySQL remembers it. */
@NullMarked
package dev.onrush.coupon.campaign;

import org.jspecify.annotations.NullMarked;
