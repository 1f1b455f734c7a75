package dev.onrush.platform.batch;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class RushTest {
    private static final long MILLISECOND = 1_000_000;

    private final AtomicLong nanos = new AtomicLong(Long.MAX_VALUE - 150 * MILLISECOND);
    private final Rush rush = new Rush(nanos::get);

    @Test
    void aTrickleOfWinnersIsNoRush() {
        for (int i = 0; i < 1_000; i++) {
            rush.count(1);
            assertThat(rush.isOn()).isFalse();
            nanos.addAndGet(3 * MILLISECOND);
        }
    }

    @Test
    void aRushLastsWithoutAGapWhileWinnersComeAndEndsSoonAfter() {
        rush.count(50);
        for (int i = 0; i < 1_000; i++) {
            nanos.addAndGet(MILLISECOND);
            rush.count(1);
            assertThat(rush.isOn()).isTrue();
        }

        nanos.addAndGet(200 * MILLISECOND);
        assertThat(rush.isOn()).isFalse();
    }

    @Test
    void workThatSomebodyWaitsForGoesAheadForASecond() {
        rush.hurry();
        nanos.addAndGet(999 * MILLISECOND);
        rush.count(50);
        assertThat(rush.isOn()).isFalse();

        nanos.addAndGet(MILLISECOND);
        assertThat(rush.isOn()).isTrue();
    }

    @Test
    @Timeout(30)
    void givingWayEndsAtItsBoundThoughTheRushGoesOn() {
        var ticking = new Rush(() -> nanos.addAndGet(MILLISECOND));
        ticking.count(50);
        long start = nanos.get();

        ticking.giveWay(Duration.ofMillis(10));

        assertThat(nanos.get() - start).isGreaterThanOrEqualTo(10 * MILLISECOND);
        assertThat(ticking.isOn()).isTrue();
    }
}
