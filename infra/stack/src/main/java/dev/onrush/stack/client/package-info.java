/** A small client of the HTTP API, for the demo, the tests and the benchmarks. */
@NullMarked
package dev.onrush.stack.client;

import org.jspecify.annotations.NullMarked;
