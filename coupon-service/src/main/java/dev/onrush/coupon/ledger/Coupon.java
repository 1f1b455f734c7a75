package dev.onrush.coupon.ledger;

import dev.onrush.coupon.campaign.Campaign;
import dev.onrush.coupon.campaign.Discount;
import dev.onrush.coupon.campaign.Offer;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A coupon at one moment, as the API and the events show it. */
public record Coupon(
        String code,
        String campaign,
        String user,
        CouponState state,
        Discount discount,
        Instant claimedAt,
        Instant expiresAt,
        @Nullable String order,
        @Nullable Instant heldUntil,
        @Nullable Instant redeemedAt) {

    public static Coupon of(Campaign campaign, Entry entry, Instant now) {
        return of(campaign.id(), campaign.offer(), entry.grant(), entry.use(), now);
    }

    /** A standing hold outlasts the coupon's expiry. */
    public static Coupon of(String campaign, Offer offer, Grant grant, @Nullable Use use, Instant now) {
        Instant expiresAt = grant.claimedAt().plus(offer.validFor());
        if (use != null && use.standsAt(now)) {
            return new Coupon(
                    grant.code(),
                    campaign,
                    grant.user(),
                    use.state(),
                    offer.discount(),
                    grant.claimedAt(),
                    expiresAt,
                    use.order(),
                    use.heldUntil(),
                    use.redeemedAt());
        }
        CouponState state = now.isBefore(expiresAt) ? CouponState.ACTIVE : CouponState.EXPIRED;
        return new Coupon(
                grant.code(),
                campaign,
                grant.user(),
                state,
                offer.discount(),
                grant.claimedAt(),
                expiresAt,
                null,
                null,
                null);
    }
}
