package dev.onrush.queue.hold;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.onrush.platform.web.HotRequest;
import dev.onrush.queue.booking.Booking;
import dev.onrush.queue.booking.Lifecycle;
import dev.onrush.queue.line.Pass;
import dev.onrush.queue.line.Passes;
import dev.onrush.queue.seating.Seating;
import dev.onrush.queue.seating.Seatings;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Refuses from the snapshot where that is safe, and takes every other order to the box office. It never blocks. */
@Component
class Holds {
    /** Outlasts the seat locks of a replica that died. */
    private static final Duration PATIENCE = SeatLocks.LEASE.plusSeconds(1);

    private final Seatings seatings;
    private final Passes passes;
    private final Buyers buyers;
    private final BoxOffice boxOffice;
    private final Lifecycle lifecycle;

    Holds(Seatings seatings, Passes passes, Buyers buyers, BoxOffice boxOffice, Lifecycle lifecycle) {
        this.seatings = seatings;
        this.passes = passes;
        this.buyers = buyers;
        this.boxOffice = boxOffice;
        this.lifecycle = lifecycle;
    }

    CompletableFuture<Outcome> hold(HotRequest request, String key, Wish wish) {
        return attempt(request, key, wish, System.nanoTime());
    }

    private CompletableFuture<Outcome> attempt(HotRequest request, String key, Wish wish, long arrival) {
        return seatings.of(request.id())
                .thenCompose(seating -> order(
                                request, key, wish, seating.show().plan().room(), arrival)
                        .thenCompose(order -> place(seating, order)))
                .thenCompose(outcome -> switch (outcome) {
                    case Outcome.Booked(Booking booking) ->
                        lifecycle.extendPass(booking).thenApply(_ -> outcome);
                    case Outcome.Again _
                    when System.nanoTime() - arrival < PATIENCE.toNanos() ->
                        completedFuture(outcome).thenComposeAsync(_ -> attempt(request, key, wish, arrival), shortly());
                    default -> completedFuture(outcome);
                });
    }

    private CompletableFuture<Order> order(
            HotRequest request, String key, Wish wish, @Nullable String room, long arrival) {
        Pass pass = room == null ? null : Pass.shown(room, request);
        return passes.check(pass)
                .thenApply(holder -> new Order(
                        request.user(),
                        key,
                        wish,
                        room,
                        holder.equals(Optional.of(request.user())) ? pass : null,
                        arrival,
                        request.requestId()));
    }

    /** Somebody who has booked before may be repeating that request, and then the taken seat is their own. */
    private CompletableFuture<Outcome> place(Seating seating, Order order) {
        String show = seating.show().id();
        Outcome refusal = refusalBySnapshot(seating, order);
        return refusal == null || seating.mayOwn(order.user())
                ? boxOffice.submit(show, order)
                : buyers.isKnown(show, order.user())
                        .thenCompose(known -> known ? boxOffice.submit(show, order) : completedFuture(refusal));
    }

    /** A seat that the snapshot's layout lacks may have just been added, so that is left to the box office. */
    private static @Nullable Outcome refusalBySnapshot(Seating seating, Order order) {
        Outcome.Refused refusal = order.refusalBy(seating.show());
        Wish wish = order.wish();
        if (!seating.isFreshAt(order.arrival())) {
            return null;
        } else if (refusal != null) {
            return refusal.equals(Outcome.PASS_REQUIRED) ? refusal : null;
        } else if (wish.seats() == null) {
            return seating.freeIn(wish.section()) < wish.size() ? Outcome.SOLD_OUT : null;
        }
        return wish.seats().stream()
                .filter(seating::isTaken)
                .findFirst()
                .map(Outcome::seatTaken)
                .orElse(null);
    }

    /** At random, so that two orders that each locked part of what both want do not meet again. */
    private static Executor shortly() {
        return CompletableFuture.delayedExecutor(
                ThreadLocalRandom.current().nextLong(10, 50), MILLISECONDS, Runnable::run);
    }
}
