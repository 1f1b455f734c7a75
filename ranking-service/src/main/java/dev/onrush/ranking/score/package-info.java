/** The scores in Redis, and what tells whether they are whole. */
@NullMarked
package dev.onrush.ranking.score;

import org.jspecify.annotations.NullMarked;
