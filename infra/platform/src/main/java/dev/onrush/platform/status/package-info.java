/** How a service and the servers behind it are doing, for the API and for the gauges alike. */
@NullMarked
package dev.onrush.platform.status;

import org.jspecify.annotations.NullMarked;
