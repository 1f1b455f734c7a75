package dev.onrush.queue.line;

import static org.assertj.core.api.Assertions.assertThat;

import dev.onrush.queue.SimulatedSale;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ShortStaysTest extends SimulatedSale {
    @Test
    void aRoomWhoseVisitorsLeaveAtOnceAdmitsAtItsRateFromTheStart() {
        putRoom("'admitPerSecond': 10, 'maxActive': 10").expect(201);
        Map<String, Long> nextPoll = new HashMap<>();
        IntStream.range(0, 100)
                .mapToObj(i -> "u" + i)
                .forEach(user -> nextPoll.put(
                        user, placeIn(line.join(id, visitor(user, null))).pollAfterSeconds()));

        List<Integer> admitted = new ArrayList<>();
        for (long second = 1; second <= 10; second++) {
            admitted.add(admitAfter(1).size());
            for (String user : List.copyOf(nextPoll.keySet())) {
                if (nextPoll.getOrDefault(user, 0L) == second) {
                    Place found = placeIn(line.poll(id, visitor(user, null)));
                    nextPoll.put(user, second + found.pollAfterSeconds());
                    if (found.pass() != null) {
                        line.leave(id, visitor(user, null)).join();
                        nextPoll.remove(user);
                    }
                }
            }
        }

        assertThat(admitted).containsOnly(10);
    }

    private static Place placeIn(CompletableFuture<VisitResult> visit) {
        return ((VisitResult.Present) visit.join()).place();
    }
}
