package dev.onrush.notification.delivery;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;

/** How long a delivery waits after each failure. */
record Backoff(List<Duration> waits) {
    /** Nothing once the retries are used up. Up to a tenth is added, so that failures in step do not retry in step. */
    Optional<Duration> after(int failures) {
        if (failures > waits.size()) {
            return Optional.empty();
        }
        Duration wait = waits.get(failures - 1);
        return Optional.of(wait.plusMillis(ThreadLocalRandom.current().nextLong(wait.toMillis() / 10 + 1)));
    }
}
