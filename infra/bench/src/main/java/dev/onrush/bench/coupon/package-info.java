/** The coupon scenarios and their two baselines. */
@NullMarked
package dev.onrush.bench.coupon;

import org.jspecify.annotations.NullMarked;
