package dev.onrush.queue;

import static org.assertj.core.api.Assertions.assertThat;

import dev.onrush.platform.warmup.WarmUp;
import dev.onrush.queue.room.BusyRooms;
import dev.onrush.testkit.Traces;
import org.junit.jupiter.api.Test;

class WarmUpTest extends QueueTest {
    @Test
    void aRoundAdmitsVisitorsAndSellsSeatsThatNobodyHearsOf() {
        first.bean(WarmUp.class).round();

        assertThat(first.bean(BusyRooms.class).list().join()).noneMatch(busy -> busy.startsWith("warm-up-"));
        assertThat(Traces.of("warm-up-", stores, "onrush_queue")).isEmpty();
    }
}
