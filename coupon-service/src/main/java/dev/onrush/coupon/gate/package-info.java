/** The Redis side of a campaign, which decides who wins. Each script's contract heads its Lua file. */
@NullMarked
package dev.onrush.coupon.gate;

import org.jspecify.annotations.NullMarked;
