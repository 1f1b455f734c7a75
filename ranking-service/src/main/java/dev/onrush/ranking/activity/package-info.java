/** Views and likes on their way through Kafka to the scores. */
@NullMarked
package dev.onrush.ranking.activity;

import org.jspecify.annotations.NullMarked;
