package dev.onrush.bench.load;

import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.HdrHistogram.Histogram;

/** What became of a load's requests. */
public final class Results {
    private final Map<Integer, Histogram> microsByStatus = new TreeMap<>();
    long dropped;
    long unanswered;
    Duration elapsed = Duration.ZERO;
    long lastDue;

    void record(int status, long nanos) {
        microsByStatus.computeIfAbsent(status, _ -> new Histogram(3)).recordValue(nanos / 1_000);
    }

    public long count(int... statuses) {
        return histogram(statuses).getTotalCount();
    }

    public double perSecond(int... statuses) {
        return count(statuses) * 1e9 / elapsed.toNanos();
    }

    public Duration percentile(double percentile, int... statuses) {
        return Duration.of(histogram(statuses).getValueAtPercentile(percentile), ChronoUnit.MICROS);
    }

    /** Requests that were never sent, because no connection came free in time. */
    public long dropped() {
        return dropped;
    }

    /** Requests that got no answer, or a status other than the expected ones. */
    public long failed(int... expected) {
        return unanswered
                + microsByStatus.values().stream()
                        .mapToLong(Histogram::getTotalCount)
                        .sum()
                - count(expected);
    }

    public Duration elapsed() {
        return elapsed;
    }

    /** How long ago the load's last request was due. */
    public Duration sinceTheEnd() {
        return Duration.ofNanos(System.nanoTime() - lastDue);
    }

    private Histogram histogram(int... statuses) {
        var sum = new Histogram(3);
        IntStream.of(statuses)
                .mapToObj(microsByStatus::get)
                .filter(Objects::nonNull)
                .forEach(sum::add);
        return sum;
    }
}
