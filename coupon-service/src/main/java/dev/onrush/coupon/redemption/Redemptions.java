package dev.onrush.coupon.redemption;

import dev.onrush.contract.Problem;
import dev.onrush.coupon.ledger.Campaign;
import dev.onrush.coupon.ledger.Coupon;
import dev.onrush.coupon.ledger.CouponEvents;
import dev.onrush.coupon.ledger.CouponRow;
import dev.onrush.coupon.ledger.CouponState;
import dev.onrush.coupon.ledger.Ledger;
import dev.onrush.coupon.ledger.OrderUse;
import dev.onrush.coupon.offer.Money;
import dev.onrush.coupon.wallet.CouponFinder;
import dev.onrush.platform.events.EventType;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Changes a coupon's use. The lock on its row decides between orders; Redis is only told afterwards. */
@Component
class Redemptions {
    private static final Problem OVERTAKEN =
            Problem.unavailable("This order was undone while the request was on its way.");

    sealed interface Result permits Accepted, Refusal {}

    /** The order has the coupon. It is {@code fresh} if it did not before. */
    record Accepted(CouponRow row, boolean fresh) implements Result {}

    private final CouponFinder finder;
    private final Ledger ledger;
    private final CouponEvents events;
    private final UndoneOrders undone;
    private final UseMirror mirror;
    private final TransactionTemplate transaction;
    private final Clock clock;

    Redemptions(
            CouponFinder finder,
            Ledger ledger,
            CouponEvents events,
            UndoneOrders undone,
            UseMirror mirror,
            TransactionTemplate transaction,
            Clock clock) {

        this.finder = finder;
        this.ledger = ledger;

        this.events = events;
        this.undone = undone;
        this.mirror = mirror;
        this.transaction = transaction;
        this.clock = clock;
    }

    /** Holds the coupon for the order, or without {@code holdFor} redeems it. The request arrived at {@code received}. */
    Result spend(CouponFinder.Found coupon, String order, Money price, @Nullable Duration holdFor, Instant received) {
        Campaign campaign = coupon.campaign();
        finder.store(coupon);
        Result result = transaction.execute(_ -> {
            CouponRow row = ledger.lock(coupon.grant().code()).orElseThrow();
            if (undone.wasReleasedAfter(received, coupon.grant().code(), order)) {
                throw OVERTAKEN.exception();
            }
            Instant now = clock.instant();
            return spend(
                    campaign,
                    row,
                    holdFor == null
                            ? new OrderUse(order, price, null, now)
                            : new OrderUse(order, price, now.plus(holdFor), null),
                    now);
        });
        if (result instanceof Accepted accepted) {
            mirror.copy(campaign, accepted.row);
        }
        return result;
    }

    private Result spend(Campaign campaign, CouponRow row, OrderUse wanted, Instant now) {
        if (row.details().revokedAt() != null) {
            return Refusal.REVOKED;
        }
        if (undone.wasRefunded(row.grant().code(), wanted.order())) {
            return Refusal.REVERSED;
        }
        OrderUse current = row.use();
        if (current == null || !current.isInForceAt(now) || !current.order().equals(wanted.order())) {
            Optional<Refusal> refusal =
                    Refusal.ofNewOrder(campaign.offer(), Coupon.of(campaign, row, now), wanted.price());
            return refusal.isPresent() ? refusal.get() : new Accepted(apply(campaign, row, wanted, now), true);
        }
        if (!current.price().equals(wanted.price())) {
            return Refusal.REDEMPTION_MISMATCH;
        }
        // A repeat changes nothing, not even a hold's deadline, unless it turns the hold into the redemption.
        boolean completes = current.state() == CouponState.HELD && wanted.state() == CouponState.REDEEMED;
        return new Accepted(completes ? apply(campaign, row, wanted, now) : row, false);
    }

    private CouponRow apply(Campaign campaign, CouponRow row, OrderUse use, Instant now) {
        CouponRow changed = setUse(campaign, row, use);
        if (use.state() == CouponState.REDEEMED) {
            events.add(EventType.COUPON_REDEEMED, Coupon.of(campaign, changed, now), now);
        }
        return changed;
    }

    /** Releases the order's hold or, unless {@code onlyHold}, refunds its redemption. Another order's use is left alone. */
    void undo(CouponFinder.Found coupon, String order, boolean onlyHold) {
        String code = coupon.grant().code();
        // Committed first: a stalled request either sees it, or holds the lock that the next statement waits for.
        undone.addRelease(code, order);
        transaction
                .execute(_ -> ledger.lock(code).map(row -> undo(coupon.campaign(), row, order, onlyHold)))
                .ifPresent(row -> mirror.copy(coupon.campaign(), row));
    }

    private CouponRow undo(Campaign campaign, CouponRow row, String order, boolean onlyHold) {
        OrderUse use = row.use();
        if (use == null || !use.order().equals(order)) {
            return row;
        }
        if (onlyHold && use.state() == CouponState.REDEEMED) {
            throw Refusal.ALREADY_REDEEMED.exception();
        }
        CouponRow freed = setUse(campaign, row, null);
        if (use.state() == CouponState.REDEEMED) {
            Instant now = clock.instant();
            undone.addRefund(row.grant().code(), order, now);
            events.restored(Coupon.of(campaign, freed, now), use, now);
        }
        return freed;
    }

    private CouponRow setUse(Campaign campaign, CouponRow row, @Nullable OrderUse use) {
        return ledger.update(campaign, row, row.details().usedBy(use));
    }
}
