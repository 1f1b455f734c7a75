package dev.onrush.coupon.ledger;

import dev.onrush.platform.erasure.ErasedUsers;
import dev.onrush.platform.erasure.StandIn;
import dev.onrush.platform.sql.Bulk;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.transaction.interceptor.TransactionAspectSupport;
import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.transaction.support.TransactionSynchronizationManager;

/** The only way for a coupon into MySQL. It inserts what is missing and never updates, so it is safe to repeat. */
@Component
public class Issuer {
    private final Bulk bulk;
    private final Campaigns campaigns;
    private final Ledger ledger;
    private final CouponEvents events;
    private final ErasedUsers erased;
    private final Counter issued;

    Issuer(
            Bulk bulk,
            Campaigns campaigns,
            Ledger ledger,
            CouponEvents events,
            ErasedUsers erased,
            MeterRegistry meters) {
        issued = Counter.builder("onrush.coupons.issued")
                .description("Wins that this replica has stored.")
                .register(meters);
        this.bulk = bulk;
        this.campaigns = campaigns;
        this.ledger = ledger;
        this.events = events;
        this.erased = erased;
    }

    /**
     * Stores the grants whose code is new and whose user has no coupon yet. A stored code may have another user by now.
     *
     * @param campaign locked by the caller's transaction
     * @return false, with nothing stored, if that would exceed the stock
     */
    @Transactional(propagation = Propagation.MANDATORY)
    public boolean issue(Campaign campaign, List<Grant> won) {
        List<Grant> grants = won.stream().map(grant -> grant.screenedBy(erased)).toList();
        Set<String> users = new HashSet<>();
        List<Grant> distinct =
                grants.stream().filter(grant -> users.add(grant.user())).toList();
        // Most grants are new, so they are looked up only if the insert would fail or has failed.
        List<CouponRow> rows = tryToInsert(campaign, distinct)
                .or(() -> insert(campaign, unstored(campaign, distinct)))
                .orElse(null);
        if (rows == null) {
            return false;
        }
        // The gate has yet to learn of a partner's code, or of a stand-in.
        ledger.noteChanged(
                campaign,
                rows.stream()
                        .filter(row ->
                                row.revision() > 0 || StandIn.is(row.grant().user()))
                        .toList());
        campaigns.countIssued(campaign, rows.size());
        events.issued(campaign, rows);
        TransactionSynchronizationManager.registerSynchronization(new TransactionSynchronization() {
            @Override
            public void afterCommit() {
                issued.increment(rows.size());
            }
        });
        return true;
    }

    private Optional<List<CouponRow>> tryToInsert(Campaign campaign, List<Grant> grants) {
        var transaction = TransactionAspectSupport.currentTransactionStatus();
        Object before = transaction.createSavepoint();
        try {
            return insert(campaign, grants);
        } catch (DuplicateKeyException _) {
            transaction.rollbackToSavepoint(before);
            return Optional.empty();
        }
    }

    /** Gives nothing if that would exceed the stock. */
    private Optional<List<CouponRow>> insert(Campaign campaign, List<Grant> grants) {
        if (campaign.issued() + grants.size() > campaign.units()) {
            return Optional.empty();
        }
        List<CouponRow> rows = rowsFor(campaign, grants);
        bulk.write("""
                INSERT INTO coupon (campaign_number, serial, user_id, code, claimed_at, revision, reward)
                VALUES (:campaignNumber, :serial, :grant.user, :grant.code, :grant.claimedAt, :revision, :details.reward)""", rows);
        return Optional.of(rows);
    }

    private List<Grant> unstored(Campaign campaign, List<Grant> grants) {
        Set<String> holders = holders(campaign, grants);
        Set<String> stored = new HashSet<>(bulk.whereIn(
                "SELECT code FROM coupon WHERE code IN (:keys)",
                grants.stream().map(Grant::code).toList(),
                Map.of(),
                (row, _) -> row.getString("code")));
        return grants.stream()
                .filter(grant -> !stored.contains(grant.code()) && !holders.contains(grant.user()))
                .toList();
    }

    /** A partner's code goes with the serial. It is a first revision, so that the gate learns of it. */
    private List<CouponRow> rowsFor(Campaign campaign, List<Grant> grants) {
        List<String> rewards = campaign.rewards() == 0 ? null : ledger.nextRewards(campaign, grants.size());
        List<CouponRow> rows = new ArrayList<>();
        for (Grant grant : grants) {
            long serial = campaign.issued() + rows.size() + 1;
            rows.add(
                    rewards == null
                            ? new CouponRow(campaign.number(), serial, grant, 0, CouponDetails.NONE)
                            : new CouponRow(
                                    campaign.number(),
                                    serial,
                                    grant,
                                    1,
                                    new CouponDetails(null, null, rewards.get(rows.size()))));
        }
        return rows;
    }

    /** The index is named because a young campaign's statistics tempt the server to read all its rows instead. */
    private Set<String> holders(Campaign campaign, List<Grant> grants) {
        return new HashSet<>(bulk.whereIn(
                "SELECT user_id FROM coupon FORCE INDEX (coupon_holder) WHERE user_id IN (:keys) AND campaign_number = :campaign",
                grants.stream().map(Grant::user).toList(),
                Map.of("campaign", campaign.number()),
                (row, _) -> row.getString("user_id")));
    }
}
