/** Running a sale: creating and editing campaigns, the audit and the list of winners. */
@NullMarked
package dev.onrush.coupon.sale;

import org.jspecify.annotations.NullMarked;
