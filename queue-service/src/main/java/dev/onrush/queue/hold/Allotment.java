package dev.onrush.queue.hold;

import static java.util.Objects.requireNonNullElse;

import dev.onrush.queue.seating.Seating;
import dev.onrush.queue.show.BestSeats;
import dev.onrush.queue.show.Layout;
import dev.onrush.queue.show.Show;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * The seats for which an order goes to MySQL, under their locks.
 *
 * @param otherwise what the order gets if it has no seats, and nothing of higher precedence applies
 */
record Allotment(Order order, List<String> seats, Outcome otherwise) {
    /** How often best available moves on to other seats before it lets the other replica finish. */
    private static final int ROUNDS = 3;

    /** Bounds a transaction. The orders beyond it come again. */
    private static final int MOST_SEATS = 2 * Wish.MOST_SEATS;

    /** Chooses and locks seats for each order. Best available skips what is locked, or meant for another order. */
    static List<Allotment> of(List<Order> orders, Seating seating, SeatLocks locks) {
        Layout layout = seating.show().layout();
        BitSet[] chosen = new BitSet[orders.size()];
        Arrays.setAll(chosen, _ -> new BitSet());
        for (int round = 0; round < ROUNDS; round++) {
            BitSet unavailable = seating.taken();
            unavailable.or(locks.elsewhere());
            var wanted = new BitSet();
            for (int i = 0; i < chosen.length; i++) {
                chosen[i] = wanted.cardinality() < MOST_SEATS
                        ? choose(orders.get(i), seating.show(), unavailable)
                        : new BitSet();
                unavailable.or(chosen[i]);
                wanted.or(chosen[i]);
            }
            locks.tryLock(wanted);
            if (!wanted.intersects(locks.elsewhere())) {
                break;
            }
        }
        List<Allotment> allotments = new ArrayList<>();
        for (int i = 0; i < chosen.length; i++) {
            Wish wish = orders.get(i).wish();
            boolean locked = !chosen[i].isEmpty() && !chosen[i].intersects(locks.elsewhere());
            boolean soldOut = wish.seats() == null
                    && seating.isFreshAt(orders.get(i).arrival())
                    && wish.faultIn(layout) == null
                    && seating.freeIn(wish.section()) < wish.size();
            allotments.add(new Allotment(
                    orders.get(i),
                    locked ? requireNonNullElse(wish.seats(), layout.namesOf(chosen[i])) : List.of(),
                    soldOut ? Outcome.SOLD_OUT : Outcome.AGAIN));
        }
        return allotments;
    }

    private static BitSet choose(Order order, Show show, BitSet unavailable) {
        Wish wish = order.wish();
        if (order.refusalBy(show) != null) {
            return new BitSet();
        }
        return wish.seats() == null
                ? BestSeats.choose(show.layout().rows(wish.section()), unavailable, wish.size())
                : show.layout().setOf(wish.seats());
    }
}
