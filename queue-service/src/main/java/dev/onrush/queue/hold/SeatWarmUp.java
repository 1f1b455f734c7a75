package dev.onrush.queue.hold;

import dev.onrush.contract.Caller;
import dev.onrush.platform.warmup.WarmUpClient;
import dev.onrush.platform.warmup.WarmUpRound;
import dev.onrush.queue.seatmap.SeatSnapshots;
import dev.onrush.queue.show.ShowDeleted;
import dev.onrush.queue.show.ShowEdited;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Sells out a show in a transaction that is rolled back, and then lets a crowd be refused by this replica's snapshot of it. */
@Component
record SeatWarmUp(
        JdbcClient sql, TransactionTemplate transaction, SeatSnapshots snapshots, HoldQueue queue, Buyers buyers)
        implements WarmUpRound {
    private static final int SALES = 3;
    private static final int SEATS = 150;
    private static final int LATECOMERS = 600;
    private static final String PLAN = """
            {"name": "Warm-up", "holdFor": "PT1M", "maxSeatsPerUser": 4,
             "sections": [{"name": "S", "rows": [{"name": "A", "seats": %d}]}]}""".formatted(SEATS);

    @Override
    public void play(String id, WarmUpClient client) {
        try {
            for (int sale = 0; sale < SALES; sale++) {
                sellOut(id);
                // Once the snapshot is too old, the show is unknown.
                client.crowd(
                        "POST /v1/shows/" + id + "/bookings",
                        LATECOMERS,
                        Map.of("idempotency-key", "1"),
                        "{\"seats\": [\"S-A-1\"]}",
                        409,
                        404);
            }
        } finally {
            snapshots.forget(new ShowEdited(id));
            buyers.clear(new ShowDeleted(id));
        }
    }

    private void sellOut(String id) {
        transaction.executeWithoutResult(status -> {
            status.setRollbackOnly();
            sql.sql("INSERT INTO seated_show (id, plan, archived, version) VALUES (:id, :plan, FALSE, 1)")
                    .params(Map.of("id", id, "plan", PLAN))
                    .update();
            List<HoldResult> results = queue.decide(
                    snapshots.readHere(id),
                    IntStream.rangeClosed(1, SEATS)
                            .mapToObj(SeatWarmUp::attempt)
                            .toList());
            if (!results.stream().allMatch(HoldResult.Booked.class::isInstance)) {
                throw new IllegalStateException("A free seat was refused.");
            }
            snapshots.readHere(id);
        });
    }

    /** The last few ask for the best available. */
    private static HoldAttempt attempt(int buyer) {
        var request = buyer <= SEATS * 4 / 5
                ? new HoldRequest(List.of("S-A-" + buyer), null, null, null, null)
                : new HoldRequest(null, 1L, null, null, null);
        return new HoldAttempt(new Caller(null, "warm-up-" + buyer), "1", request, null, null, System.nanoTime(), null);
    }
}
