/** The item catalogue, views, and daily and weekly rankings. */
@NullMarked
package dev.onrush.ranking;

import org.jspecify.annotations.NullMarked;
