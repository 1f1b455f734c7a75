package dev.onrush.runtime.jit;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Repeats some work, so that the JVM compiles it. The JVM goes by counts of calls, so a faster machine needs as many rounds. */
public final class CompilerWarmUp {
    private static final Logger log = LoggerFactory.getLogger(CompilerWarmUp.class);

    private static final int MOST_FAILURES = 3;
    private static final Duration REST = Duration.ofMillis(100);
    private static final int MOST_RESTS = 20;

    private CompilerWarmUp() {}

    /** Ends at the limit too, or after a few failed rounds, so that an outage does not keep a replica from becoming ready. */
    public static void repeat(int wantedRounds, Duration limit, Runnable round) {
        long start = System.nanoTime();
        int rounds = 0;
        int failures = 0;
        while (rounds < wantedRounds && System.nanoTime() - start < limit.toNanos() && failures < MOST_FAILURES) {
            rounds++;
            try {
                round.run();
            } catch (RuntimeException e) {
                log.warn("A round of the warm-up failed: {}", e.toString());
                failures++;
            }
            letTheCompilerCatchUp();
        }
        // What start-up and the practice left behind would otherwise be collected in the middle of a sale.
        System.gc();
        log.info("Warmed up with {} rounds in {} ms", rounds, NANOSECONDS.toMillis(System.nanoTime() - start));
    }

    /** Rests until the process does. More rounds would only take the processors from the compiler, and run the slow code. */
    private static void letTheCompilerCatchUp() {
        for (int rest = 0; rest < MOST_RESTS; rest++) {
            Duration before = processorTime();
            LockSupport.parkNanos(REST.toNanos());
            if (processorTime().minus(before).compareTo(REST.dividedBy(5)) < 0) {
                return;
            }
        }
    }

    private static Duration processorTime() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow();
    }
}
