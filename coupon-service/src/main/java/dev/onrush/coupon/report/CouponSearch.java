package dev.onrush.coupon.report;

import dev.onrush.coupon.ledger.Campaign;
import dev.onrush.coupon.ledger.Campaigns;
import dev.onrush.coupon.ledger.Coupon;
import dev.onrush.coupon.ledger.CouponRow;
import dev.onrush.coupon.ledger.CouponState;
import dev.onrush.coupon.ledger.Ledger;
import dev.onrush.platform.sql.Fields;
import dev.onrush.platform.web.Page;
import dev.onrush.platform.web.Paging;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Isolation;
import org.springframework.transaction.annotation.Transactional;

/** Finds a page of a campaign's coupons by index. */
@Component
class CouponSearch {
    /** Names every column that comes before {@code revoked_at} in {@code coupon_state}, so that the index reaches it. */
    static final String NO_ORDER = "order_currency IS NULL AND order_amount IS NULL AND held_until IS NULL";

    private static final String UNUSED =
            "(" + NO_ORDER + " OR order_currency IS NOT NULL AND held_until <= :now) AND revoked_at IS NULL";

    record Query(long campaign, CouponFilter filter, Paging paging, Instant now, Instant expiredBy) {}

    private final JdbcClient sql;
    private final Campaigns campaigns;
    private final Ledger ledger;

    CouponSearch(JdbcClient sql, Campaigns campaigns, Ledger ledger) {
        this.sql = sql;
        this.campaigns = campaigns;
        this.ledger = ledger;
    }

    /** From one snapshot, so that each coupon is shown in the state that it was found in, and with its own terms. */
    @Transactional(isolation = Isolation.REPEATABLE_READ)
    Page<Coupon> oldestFirst(String id, CouponFilter filter, Paging paging, Instant now) {
        Campaign campaign = campaigns.require(id);
        var query = new Query(campaign.number(), filter, paging, now, Counts.latestExpiredClaim(campaign.offer(), now));
        List<CouponRow> rows = ledger.findAll(codes(query)).stream()
                .sorted(Comparator.comparingLong(CouponRow::serial))
                .toList();
        return paging.page(rows, CouponRow::serial).map(row -> Coupon.of(campaign, row, now));
    }

    /** The inner query asks only for serials, which {@code coupon_state} gives without a look at the rows. */
    private List<String> codes(Query query) {
        return sql.sql("""
                        SELECT code FROM coupon JOIN (
                            SELECT campaign_number, serial FROM coupon %s
                            WHERE campaign_number = :campaign AND serial > :paging.after AND %s
                              AND (:filter.user IS NULL OR user_id = :filter.user)
                              AND (:filter.code IS NULL OR code = :filter.code)
                              AND (:filter.order IS NULL
                                OR order_id = :filter.order AND (held_until IS NULL OR held_until > :now))
                            ORDER BY serial LIMIT :paging.rowsToFetch
                        ) found USING (campaign_number, serial)""".formatted(hintFor(query.filter.state()), conditionOf(query.filter.state())))
                .paramSource(new Fields(query))
                .query((row, _) -> row.getString("code"))
                .list();
    }

    /** Few coupons are held or revoked. MySQL would read all the others too, to spare itself sorting those few. */
    private static String hintFor(@Nullable CouponState state) {
        return state == CouponState.HELD || state == CouponState.REVOKED ? "IGNORE INDEX (PRIMARY)" : "";
    }

    private static String conditionOf(@Nullable CouponState state) {
        return switch (state) {
            case null -> "TRUE";
            case ACTIVE -> UNUSED + " AND claimed_at > :expiredBy";
            case EXPIRED -> UNUSED + " AND claimed_at <= :expiredBy";
            case HELD -> "order_currency IS NOT NULL AND held_until > :now";
            case REDEEMED -> "order_currency IS NOT NULL AND held_until IS NULL";
            case REVOKED -> NO_ORDER + " AND revoked_at IS NOT NULL";
        };
    }
}
