/** The items that can be ranked, in MySQL, and their events. */
@NullMarked
package dev.onrush.ranking.catalogue;

import org.jspecify.annotations.NullMarked;
