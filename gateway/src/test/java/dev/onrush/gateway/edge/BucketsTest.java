package dev.onrush.gateway.edge;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;

class BucketsTest {
    private long nanos;

    @Property(seed = "2027", tries = 200)
    void noMoreThanTheBurstAndTheRatePass(
            @ForAll @IntRange(min = 1, max = 100) int perSecond,
            @ForAll @IntRange(min = 1, max = 20) int burst,
            @ForAll @Size(min = 20, max = 300) List<@IntRange(max = 40) Integer> pauses) {
        nanos = 0;
        var buckets = new Buckets(perSecond, burst, () -> nanos);
        int passed = 0;
        for (int millis : pauses) {
            nanos += millis * 1_000_000L;
            buckets.forgetFull();
            passed += buckets.take("mina") ? 1 : 0;
        }

        assertThat(passed).isBetween(burst, burst + (int) (nanos * perSecond / 1e9 + 0.001));
    }

    @Example
    void aCallerWhoseBucketIsFullAgainCostsNoMemory() {
        var buckets = new Buckets(50, 100, () -> nanos);
        IntStream.range(0, 1_000).forEach(user -> buckets.take("user-" + user));
        assertThat(buckets.size()).isEqualTo(1_000);

        nanos += 20_000_000;
        buckets.forgetFull();

        assertThat(buckets.size()).isZero();
    }
}
