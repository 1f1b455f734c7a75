package dev.onrush.coupon.ledger;

import dev.onrush.coupon.campaign.Campaign;
import dev.onrush.platform.kafka.BadMessageException;
import dev.onrush.platform.sql.SqlTime;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Gatherers;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.transaction.support.TransactionSynchronizationManager;

/** The only way for a coupon into MySQL. It inserts what is missing and never updates, so it is safe to repeat. */
@Component
public class Issuer {
    private static final int USERS_PER_QUERY = 500;

    private final JdbcTemplate jdbc;
    private final CouponEvents events;
    private final Counter issued;

    Issuer(JdbcTemplate jdbc, CouponEvents events, MeterRegistry meters) {
        issued = Counter.builder("onrush.coupons.issued")
                .description("Wins that this replica has stored.")
                .register(meters);
        this.jdbc = jdbc;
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
        jdbc.batchUpdate(
                "INSERT INTO coupon (campaign_number, serial, user_id, code, claimed_at) VALUES (?, ?, ?, ?, ?)", rows);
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
        Set<String> holders = new HashSet<>();
        grants.stream()
                .map(Grant::user)
                .gather(Gatherers.windowFixed(USERS_PER_QUERY))
                .forEach(users -> holders.addAll(JdbcClient.create(jdbc)
                        .sql(
                                "SELECT user_id FROM coupon FORCE INDEX (coupon_holder) WHERE user_id IN (:users) AND campaign_number = :campaign")
                        .param("users", users)
                        .param("campaign", campaign.number())
                        .query(String.class)
                        .list()));
        return holders;
    }
}
