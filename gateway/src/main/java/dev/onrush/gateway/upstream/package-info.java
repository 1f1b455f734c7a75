/** Passes requests to healthy replicas of the services. */
@NullMarked
package dev.onrush.gateway.upstream;

import org.jspecify.annotations.NullMarked;
