/** The Kafka topic that carries grants from the gate to MySQL. */
@NullMarked
package dev.onrush.coupon.claimlog;

import org.jspecify.annotations.NullMarked;
