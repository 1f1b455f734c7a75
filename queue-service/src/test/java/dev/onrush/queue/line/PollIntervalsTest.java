package dev.onrush.queue.line;

import static org.assertj.core.api.Assertions.assertThat;

import dev.onrush.queue.PlainRules;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class PollIntervalsTest {
    @Property(seed = "1")
    void theIntervalGrowsWithThePositionAndCostsNobodyTheirTurn(
            @ForAll @IntRange(min = 1, max = 5_000_000) int position,
            @ForAll @IntRange(max = 100_000) int wait,
            @ForAll @IntRange(min = 1, max = 1_800) int passSeconds,
            @ForAll @IntRange(min = 1, max = 86_400) int abandonSeconds) {
        var rules = PlainRules.of(
                "Tour", 1, 1, Duration.ofSeconds(passSeconds), Duration.ofDays(1), Duration.ofSeconds(abandonSeconds));
        var intervals = PollIntervals.of(rules);

        assertThat(intervals.waiting(1, wait)).isOne();
        assertThat(intervals.waiting(position, wait)).isLessThanOrEqualTo(intervals.waiting(position * 2L, wait));
        assertThat(List.of(intervals.waiting(position, wait), intervals.early("u" + position, wait, position)))
                .allSatisfy(seconds -> assertThat(seconds)
                        .isPositive()
                        .isLessThan(rules.secondsToCollect())
                        .isLessThan(rules.secondsToAbandon()));
    }

    @Property(seed = "1", tries = 100)
    void theFrontOfASlowLineAddsFewPollsWhateverTheRateAndTheCap(
            @ForAll @IntRange(min = 1, max = 1_000_000) int rate,
            @ForAll @IntRange(min = 1, max = 100_000_000) int cap) {
        Duration time = Duration.ofMinutes(5);
        var intervals = PollIntervals.of(PlainRules.of("Tour", rate, cap, time, time, time));

        double added = IntStream.rangeClosed(1, 50_000)
                .mapToDouble(position -> 1.0 / (double) intervals.waiting(position, 3_600) - 1.0 / 20)
                .sum();

        assertThat(added).isLessThan(2.6 * Math.min(Math.min(rate, cap), 1_000));
    }
}
