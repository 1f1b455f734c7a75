package dev.onrush.notification.endpoint;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One request to an endpoint.
 *
 * @param status of the answer, if there was one
 * @param error why there was none
 */
public record Attempt(
        Instant at,
        long millis,
        @Nullable Integer status,
        @Nullable String error) {
    public boolean succeeded() {
        return status != null && status / 100 == 2;
    }

    /** The endpoint asks never to be called again. */
    public boolean saysGone() {
        return status != null && status == 410;
    }
}
