/** The claim itself: the route that everybody calls at once. */
@NullMarked
package dev.onrush.coupon.claim;

import org.jspecify.annotations.NullMarked;
