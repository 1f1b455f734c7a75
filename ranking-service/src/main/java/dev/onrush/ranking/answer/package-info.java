/** Answers that are the same for every caller, in the form in which they are cached. */
@NullMarked
package dev.onrush.ranking.answer;

import org.jspecify.annotations.NullMarked;
