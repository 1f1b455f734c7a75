package dev.onrush.queue.line;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A visitor's place, as the API shows it. */
public record Place(
        State state,
        @Nullable Long position,
        @Nullable Long estimatedWaitSeconds,
        long pollAfterSeconds,
        @Nullable String pass,
        @Nullable Instant passExpiresAt) {
    public enum State {
        EARLY,
        WAITING,
        ADMITTED
    }
}
