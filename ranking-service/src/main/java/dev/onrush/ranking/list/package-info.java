/** Rankings as callers see them: scores joined to active items, cached, with a fallback. */
@NullMarked
package dev.onrush.ranking.list;

import org.jspecify.annotations.NullMarked;
