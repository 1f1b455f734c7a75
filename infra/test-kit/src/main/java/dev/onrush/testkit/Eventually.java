package dev.onrush.testkit;

import static org.awaitility.Awaitility.await;

import java.time.Duration;
import org.awaitility.core.ThrowingRunnable;

/** Waits for an assertion to hold. The usual limit is generous, since it only matters when the test fails. */
public final class Eventually {
    private Eventually() {}

    public static void holds(ThrowingRunnable assertion) {
        holdsWithin(Duration.ofMinutes(1), assertion);
    }

    public static void holdsWithin(Duration limit, ThrowingRunnable assertion) {
        await().atMost(limit)
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(100))
                .pollInSameThread()
                .untilAsserted(assertion);
    }
}
