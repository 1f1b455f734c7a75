/** Real servers and contract checks for tests. */
@NullMarked
package dev.onrush.testkit;

import org.jspecify.annotations.NullMarked;
