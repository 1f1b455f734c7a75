package dev.onrush.testkit;

import static java.util.Objects.requireNonNull;
import static org.awaitility.Awaitility.await;

import dev.onrush.stack.client.Answer;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicReference;
import org.awaitility.core.ThrowingRunnable;

/** Waits for an assertion to hold. The usual limit is generous, since it only matters when the test fails. */
public final class Eventually {
    private Eventually() {}

    public static void holds(ThrowingRunnable assertion) {
        holdsWithin(Duration.ofMinutes(1), assertion);
    }

    /** Repeats a request for as long as its answer asks for that. */
    public static Answer settles(Callable<Answer> request) {
        var last = new AtomicReference<Answer>();
        holds(() -> {
            Answer answer = request.call();
            last.set(answer);
            if (!answer.header("Retry-After").isEmpty()) {
                throw new AssertionError("Still " + answer);
            }
        });
        return requireNonNull(last.get());
    }

    public static void holdsWithin(Duration limit, ThrowingRunnable assertion) {
        await().atMost(limit)
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(100))
                .pollInSameThread()
                .untilAsserted(assertion);
    }
}
