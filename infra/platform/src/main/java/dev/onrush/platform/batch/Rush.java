package dev.onrush.platform.batch;

import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongSupplier;
import org.springframework.stereotype.Component;

/** Lets work that nobody waits for give way while a crowd is winning, since both want the same processors. */
@Component
public class Rush {
    private static final long WINDOW = Duration.ofMillis(100).toNanos();

    /** So many within a window are 500 a second. */
    private static final int LEAST_WINNERS = 50;

    private static final long HURRY = Duration.ofSeconds(1).toNanos();
    private static final long BETWEEN_LOOKS = Duration.ofMillis(20).toNanos();

    private final LongSupplier nanoTime;
    private long windowEnd;
    private int winners;
    private long rushEnd;
    private long hurryEnd;

    Rush() {
        this(System::nanoTime);
    }

    Rush(LongSupplier nanoTime) {
        this.nanoTime = nanoTime;
        windowEnd = nanoTime.getAsLong();
        rushEnd = windowEnd;
        hurryEnd = windowEnd;
    }

    public synchronized void count(int newWinners) {
        long now = nanoTime.getAsLong();
        if (now - windowEnd >= 0) {
            windowEnd = now + WINDOW;
            winners = 0;
        }
        winners += newWinners;
        if (winners >= LEAST_WINNERS) {
            rushEnd = windowEnd + WINDOW;
        }
    }

    /** Somebody does wait for that work, so none gives way for a second. */
    public synchronized void hurry() {
        hurryEnd = nanoTime.getAsLong() + HURRY;
    }

    /** Returns when there is no rush, or after the longest wait. */
    public void giveWay(Duration longest) {
        long deadline = nanoTime.getAsLong() + longest.toNanos();
        while (isOn()
                && nanoTime.getAsLong() - deadline < 0
                && !Thread.currentThread().isInterrupted()) {
            LockSupport.parkNanos(BETWEEN_LOOKS);
        }
    }

    synchronized boolean isOn() {
        long now = nanoTime.getAsLong();
        return now - rushEnd < 0 && now - hurryEnd >= 0;
    }
}
