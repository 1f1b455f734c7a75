package dev.onrush.coupon.ledger;

import dev.onrush.coupon.campaign.Campaign;
import dev.onrush.platform.kafka.BadMessageException;
import dev.onrush.platform.sql.Bulk;
import dev.onrush.platform.sql.SqlTime;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.transaction.support.TransactionSynchronizationManager;

/** The only way for a coupon into MySQL. It inserts what is missing and never updates, so it is safe to repeat. */
@Component
public class Issuer {

    private final Bulk bulk;
    private final CouponEvents events;
    private final Counter issued;

    Issuer(Bulk bulk, CouponEvents events, MeterRegistry meters) {
        issued = Counter.builder("onrush.coupons.issued")
                .description("Wins that this replica has stored.")
                .register(meters);
        this.bulk = bulk;
        this.events = events;
    }

    /**
     * Stores the grants of users who have no coupon yet.
     *
     * @param campaign locked by the caller's transaction
     * @throws BadMessageException if that would exceed the stock
     */
    @Transactional(propagation = Propagation.MANDATORY)
    public void issue(Campaign campaign, List<Grant> grants) {
        Set<String> served = holders(campaign, grants);
        List<Grant> missing =
                grants.stream().filter(grant -> served.add(grant.user())).toList();
        if (campaign.issued() + missing.size() > campaign.stock()) {
            throw new BadMessageException("The claims exceed the stock of campaign " + campaign.id() + ".");
        }
        List<Object[]> rows = new ArrayList<>();
        for (Grant grant : missing) {
            rows.add(new Object[] {
                campaign.number(),
                campaign.issued() + rows.size() + 1,
                grant.user(),
                grant.code(),
                SqlTime.of(grant.claimedAt())
            });
        }
        bulk.write(
                "INSERT INTO coupon (campaign_number, serial, user_id, code, claimed_at) VALUES (?, ?, ?, ?, ?)",
                rows,
                row -> row);
        campaign.countIssued(missing.size());
        events.issued(campaign, missing);
        TransactionSynchronizationManager.registerSynchronization(new TransactionSynchronization() {
            @Override
            public void afterCommit() {
                issued.increment(missing.size());
            }
        });
    }

    /** The index is named because a young campaign's statistics tempt the server to read all its rows instead. */
    private Set<String> holders(Campaign campaign, List<Grant> grants) {
        return new HashSet<>(bulk.whereIn(
                "SELECT user_id FROM coupon FORCE INDEX (coupon_holder) WHERE user_id IN (%s) AND campaign_number = ?",
                grants.stream().map(Grant::user).toList(), (row, _) -> row.getString(1), campaign.number()));
    }
}
