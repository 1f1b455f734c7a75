package dev.onrush.queue.seatmap;

import static java.util.concurrent.CompletableFuture.completedFuture;

import com.github.benmanes.caffeine.cache.AsyncLoadingCache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.Scheduler;
import dev.onrush.queue.booking.Bookings;
import dev.onrush.queue.booking.SeatsFreed;
import dev.onrush.queue.show.ShowEdited;
import dev.onrush.queue.show.Shows;
import java.time.Clock;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;
import org.springframework.transaction.event.TransactionalEventListener;

/** Keeps a snapshot of each show that is being asked about. A crowd of any size costs MySQL two reads a second. */
@Component
public class SeatSnapshots {
    /** A busy show is read again in the background, so its crowd never waits for the read. */
    private final AsyncLoadingCache<String, SeatSnapshot> snapshots = Caffeine.newBuilder()
            .refreshAfterWrite(Duration.ofMillis(500))
            .expireAfterWrite(Duration.ofMillis(900))
            .scheduler(Scheduler.systemScheduler())
            .executor(Thread::startVirtualThread)
            .buildAsync(this::read);

    private final Shows shows;
    private final Bookings bookings;
    private final Clock clock;

    SeatSnapshots(Shows shows, Bookings bookings, Clock clock) {
        this.shows = shows;
        this.bookings = bookings;
        this.clock = clock;
    }

    /** Fails with 404 if there is no such show. That is not remembered, so a new show is found at once. */
    public CompletableFuture<SeatSnapshot> of(String show) {
        return snapshots.get(show);
    }

    /** Adds the bookings made since, on any replica. One that committed out of order waits for the next snapshot. */
    public void catchUp(SeatSnapshot snapshot) {
        snapshot.add(bookings.occupants(snapshot.show().id(), snapshot.lastBooking(), clock.instant()));
    }

    @EventListener
    public void forget(ShowEdited edited) {
        snapshots.asMap().remove(edited.show());
    }

    @TransactionalEventListener
    void onFreed(SeatsFreed freed) {
        CompletableFuture<SeatSnapshot> cached = snapshots.asMap().get(freed.show());
        if (cached != null) {
            cached.thenAccept(snapshot -> snapshot.markFree(freed.seats()));
        }
    }

    /** Reads on this thread, and so within its transaction, and keeps the result like any other. */
    public SeatSnapshot readHere(String show) {
        SeatSnapshot snapshot = read(show);
        snapshots.put(show, completedFuture(snapshot));
        return snapshot;
    }

    private SeatSnapshot read(String id) {
        long start = System.nanoTime();
        return new SeatSnapshot(shows.require(id), start, bookings.occupants(id, 0, clock.instant()));
    }
}
