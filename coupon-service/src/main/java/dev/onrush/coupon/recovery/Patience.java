package dev.onrush.coupon.recovery;

import java.time.Duration;
import java.util.concurrent.locks.LockSupport;

/** A bounded wait for a rebuild, in short pauses. It ends in a 503. */
final class Patience {
    private static final Duration PAUSE = Duration.ofMillis(50);

    private final long deadline;

    Patience(Duration limit) {
        deadline = System.nanoTime() + limit.toNanos();
    }

    void pause() {
        if (System.nanoTime() - deadline > 0) {
            throw Gates.REBUILDING.exception();
        }
        LockSupport.parkNanos(PAUSE.toNanos());
    }
}
