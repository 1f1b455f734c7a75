/** What the gateway and the services agree on. It depends on nothing but Jackson. */
@NullMarked
package dev.onrush.platform.contract;

import org.jspecify.annotations.NullMarked;
