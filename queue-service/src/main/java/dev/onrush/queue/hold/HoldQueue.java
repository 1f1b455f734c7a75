package dev.onrush.queue.hold;

import dev.onrush.platform.batch.Batcher;
import dev.onrush.queue.booking.Expiry;
import dev.onrush.queue.seatmap.SeatSnapshot;
import dev.onrush.queue.seatmap.SeatSnapshots;
import dev.onrush.queue.show.ShowEdited;
import java.time.Clock;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.springframework.dao.ConcurrencyFailureException;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.stereotype.Component;

/**
 * Locks seats, commits in MySQL, and unlocks. The attempts that queue behind a show's transaction share the next, so a
 * rush pays for one disk sync a batch and takes one connection a show.
 */
@Component
class HoldQueue {
    private final Batcher<String, HoldAttempt, HoldResult> batcher = new Batcher<>(
            200,
            25_000,
            (show, attempts) -> CompletableFuture.supplyAsync(() -> serve(show, attempts), Thread::startVirtualThread));

    private final SeatSnapshots snapshots;
    private final LockClient lockClient;
    private final Buyers buyers;
    private final Expiry expiry;
    private final HoldTransaction transaction;
    private final EarlyRefusals refusals;
    private final Clock clock;

    HoldQueue(
            SeatSnapshots snapshots,
            LockClient lockClient,
            Buyers buyers,
            Expiry expiry,
            HoldTransaction transaction,
            EarlyRefusals refusals,
            Clock clock) {
        this.snapshots = snapshots;
        this.lockClient = lockClient;
        this.buyers = buyers;
        this.expiry = expiry;
        this.transaction = transaction;
        this.refusals = refusals;
        this.clock = clock;
    }

    CompletableFuture<HoldResult> submit(String show, HoldAttempt attempt) {
        return batcher.submit(show, attempt);
    }

    private List<HoldResult> serve(String show, List<HoldAttempt> attempts) {
        // A hold whose time is up must neither block a seat nor count against its user while it waits for the sweep.
        expiry.expireSome();
        SeatSnapshot snapshot = snapshots.of(show).join();
        if (attempts.stream().anyMatch(attempt -> attempt.request().seats() == null)) {
            snapshots.catchUp(snapshot);
        }
        // Those ahead in the queue may have taken what these came for.
        List<Optional<HoldResult>> refused =
                attempts.stream().map(attempt -> refusals.of(snapshot, attempt)).toList().stream()
                        .map(CompletableFuture::join)
                        .toList();
        List<HoldAttempt> open = IntStream.range(0, attempts.size())
                .filter(i -> refused.get(i).isEmpty())
                .mapToObj(attempts::get)
                .toList();
        Iterator<HoldResult> decided = open.isEmpty()
                ? Collections.emptyIterator()
                : decide(snapshot, open).iterator();
        return refused.stream().map(refusal -> refusal.orElseGet(decided::next)).toList();
    }

    List<HoldResult> decide(SeatSnapshot snapshot, List<HoldAttempt> attempts) {
        String show = snapshot.show().id();
        try (var locks = new SeatLocks(lockClient, snapshot.show())) {
            List<SeatChoice> choices = SeatChoice.of(attempts, snapshot, locks, clock.instant());
            List<String> users = choices.stream()
                    .filter(choice -> !choice.seats().isEmpty())
                    .map(choice -> choice.attempt().user())
                    .toList();
            buyers.add(show, users);
            Optional<HoldTransaction.Results> results = transaction.run(snapshot.show(), choices);
            if (results.isPresent()) {
                snapshot.markTaken(results.get().taken(), users);
                return results.get().each();
            }
            snapshots.forget(new ShowEdited(show));
        } catch (DuplicateKeyException | ConcurrencyFailureException _) {
            // A lock was lost and another replica came first. All is rolled back, and the next try will see its rows.
        }
        return Collections.nCopies(attempts.size(), HoldResult.AGAIN);
    }
}
