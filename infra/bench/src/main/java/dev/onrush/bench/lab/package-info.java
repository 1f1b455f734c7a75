/** What a scenario has to work with. */
@NullMarked
package dev.onrush.bench.lab;

import org.jspecify.annotations.NullMarked;
