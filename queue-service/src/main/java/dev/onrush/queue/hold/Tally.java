package dev.onrush.queue.hold;

import static java.util.Objects.requireNonNull;

import dev.onrush.queue.booking.Booking;
import dev.onrush.queue.booking.BookingState;
import dev.onrush.queue.booking.SeatLedger;
import dev.onrush.queue.line.Pass;
import dev.onrush.queue.show.Show;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Decides a batch of orders one after another, from what MySQL held once their users' rows were locked. */
final class Tally {
    private record Request(String user, String idempotencyKey) {}

    private final Show show;
    private final Instant now;
    private final Set<String> taken;
    private final Map<Request, Booking> byRequest = new HashMap<>();
    private final Map<String, Integer> seatsByUser = new HashMap<>();
    private final Map<Pass, Integer> holdsByPass = new HashMap<>();
    private final List<SeatLedger.Hold> made = new ArrayList<>();

    Tally(Show show, Instant now, List<String> taken, List<Booking> ofUsers, List<Booking> ofPasses) {
        this.show = show;
        this.now = now;
        this.taken = new HashSet<>(taken);
        ofUsers.forEach(this::count);
        ofPasses.forEach(
                booking -> holdsByPass.merge(requireNonNull(booking.origin().pass()), 1, Integer::sum));
    }

    Outcome decide(Allotment allotment) {
        Order order = allotment.order();
        Booking earlier = byRequest.get(new Request(order.user(), order.idempotencyKey()));
        if (earlier != null) {
            return earlier.origin().fingerprint().equals(order.wish().fingerprint())
                    ? new Outcome.Booked(earlier.asOf(now))
                    : Outcome.MISMATCH;
        }
        Outcome obstacle = obstacle(allotment);
        return obstacle == null ? new Outcome.Booked(book(order, allotment.seats())) : obstacle;
    }

    List<SeatLedger.Hold> made() {
        return made;
    }

    /** Those of the batch's seats that have an owner, old or new. */
    Set<String> taken() {
        return taken;
    }

    private @Nullable Outcome obstacle(Allotment allotment) {
        Order order = allotment.order();
        int owned = seatsByUser.getOrDefault(order.user(), 0);
        Outcome refusal = order.refusalBy(show);
        if (!Objects.equals(order.room(), show.plan().room())) {
            return Outcome.AGAIN;
        } else if (refusal != null) {
            return refusal;
        } else if (holdsByPass.getOrDefault(order.pass(), 0) >= Outcome.HOLDS_PER_PASS) {
            return Outcome.PASS_SPENT;
        } else if (owned + order.wish().size() > show.plan().maxSeatsPerUser()) {
            return Outcome.limitReached(show, owned);
        } else if (allotment.seats().isEmpty()) {
            return allotment.otherwise();
        }
        return allotment.seats().stream()
                .filter(taken::contains)
                .findFirst()
                .map(seat -> order.wish().seats() == null ? Outcome.AGAIN : Outcome.seatTaken(seat))
                .orElse(null);
    }

    private Booking book(Order order, List<String> seats) {
        int passUse = order.pass() == null ? 0 : holdsByPass.merge(order.pass(), 1, Integer::sum);
        var origin = new Booking.Origin(order.idempotencyKey(), order.wish().fingerprint(), order.pass(), passUse);
        var booking = new Booking(
                0,
                UUID.randomUUID().toString(),
                show.id(),
                order.user(),
                BookingState.HELD,
                seats,
                now,
                now.plus(show.plan().holdFor()),
                null,
                null,
                origin);
        taken.addAll(seats);
        made.add(new SeatLedger.Hold(booking, order.requestId()));
        count(booking);
        return booking;
    }

    private void count(Booking booking) {
        byRequest.put(new Request(booking.user(), booking.origin().idempotencyKey()), booking);
        if (booking.state().takesSeats()) {
            seatsByUser.merge(booking.user(), booking.seats().size(), Integer::sum);
        }
    }
}
