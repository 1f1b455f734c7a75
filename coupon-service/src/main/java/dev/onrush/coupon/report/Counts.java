package dev.onrush.coupon.report;

import dev.onrush.coupon.ledger.Campaign;
import dev.onrush.coupon.ledger.Campaigns;
import dev.onrush.coupon.offer.Discount;
import dev.onrush.coupon.offer.Offer;
import dev.onrush.platform.sql.SqlTime;
import java.math.BigInteger;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Isolation;
import org.springframework.transaction.annotation.Transactional;

/** Counts a campaign's coupons. The figures read only the index {@code coupon_state}, and skip the coupons that are simply waiting to be used. */
@Component
class Counts {
    private static final int PRICES_PER_PAGE = 20_000;

    record Rows(long stored, long revoked, long restocked) {}

    /** The coupons that orders of one price have taken. Those that are {@code expired} had a hold, which has lapsed. */
    private record Orders(String currency, long amount, long redeemed, long held, long expired) {
        Stats.Total total(Discount discount) {
            BigInteger times = BigInteger.valueOf(redeemed);
            return new Stats.Total(
                    currency,
                    BigInteger.valueOf(amount).multiply(times),
                    BigInteger.valueOf(discount.off(amount)).multiply(times));
        }
    }

    private final JdbcClient sql;
    private final Campaigns campaigns;

    Counts(JdbcClient sql, Campaigns campaigns) {
        this.sql = sql;
        this.campaigns = campaigns;
    }

    Rows rows(Campaign campaign) {
        return sql.sql("""
                SELECT COUNT(*) AS all_rows, COUNT(revoked_at) AS revoked, SUM(restocked) AS restocked
                FROM coupon FORCE INDEX (PRIMARY) WHERE campaign_number = :number""")
                .param("number", campaign.number())
                .query((row, _) -> new Rows(row.getLong("all_rows"), row.getLong("revoked"), row.getLong("restocked")))
                .single();
    }

    /** From one snapshot, so that the states add up. */
    @Transactional(isolation = Isolation.REPEATABLE_READ)
    Stats stats(String id, Instant now) {
        Campaign campaign = campaigns.require(id);
        Map<String, Object> values = Map.of(
                "number",
                campaign.number(),
                "now",
                SqlTime.of(now),
                "expiredBy",
                SqlTime.of(latestExpiredClaim(campaign.offer(), now)));
        Map<String, Stats.Total> money = new TreeMap<>();
        long redeemed = 0;
        long held = 0;
        long expired = countWithoutOrder("revoked_at IS NULL AND claimed_at <= :expiredBy", values);
        for (var page = ordersAfter("", 0, values);
                !page.isEmpty();
                page = ordersAfter(page.getLast().currency, page.getLast().amount, values)) {
            for (Orders orders : page) {
                redeemed += orders.redeemed;
                held += orders.held;
                expired += orders.expired;
                if (orders.redeemed > 0) {
                    money.merge(orders.currency, orders.total(campaign.offer().discount()), Stats.Total::plus);
                }
            }
        }
        long revoked = countWithoutOrder("revoked_at IS NOT NULL", values);
        long active = campaign.issued() - held - redeemed - expired - revoked;
        return new Stats(campaign.issued(), active, held, redeemed, expired, revoked, List.copyOf(money.values()));
    }

    /** An unused coupon has expired if it was claimed by this time. */
    static Instant latestExpiredClaim(Offer offer, Instant now) {
        if (offer.validUntil() != null && !now.isBefore(offer.validUntil())) {
            return now;
        }
        return offer.validFor() == null ? Instant.EPOCH : now.minus(offer.validFor());
    }

    private List<Orders> ordersAfter(String currency, long amount, Map<String, ?> values) {
        return sql.sql("""
                SELECT order_currency, order_amount, COUNT(*) - COUNT(held_until) AS redeemed, SUM(held_until > :now) AS held,
                    SUM(held_until <= :now AND claimed_at <= :expiredBy) AS expired
                FROM coupon FORCE INDEX (coupon_state)
                WHERE campaign_number = :number
                    AND (order_currency > :currency OR (order_currency = :currency AND order_amount > :amount))
                GROUP BY order_currency, order_amount ORDER BY order_currency, order_amount LIMIT :page""")
                .params(values)
                .params(Map.of("currency", currency, "amount", amount, "page", PRICES_PER_PAGE))
                .query((row, _) -> new Orders(
                        row.getString("order_currency"),
                        row.getLong("order_amount"),
                        row.getLong("redeemed"),
                        row.getLong("held"),
                        row.getLong("expired")))
                .list();
    }

    private long countWithoutOrder(String condition, Map<String, ?> values) {
        return sql.sql("SELECT COUNT(*) FROM coupon FORCE INDEX (coupon_state) WHERE campaign_number = :number AND "
                        + CouponSearch.NO_ORDER + " AND " + condition)
                .params(values)
                .query(Long.class)
                .single();
    }
}
