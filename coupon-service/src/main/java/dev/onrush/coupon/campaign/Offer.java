package dev.onrush.coupon.campaign;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import dev.onrush.platform.input.Check;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Everything about a campaign that the shop decides. */
@JsonIgnoreProperties({"id", "remaining", "state"})
public record Offer(
        String name,
        Long stock,
        Discount discount,
        @Nullable Instant opensAt,
        @Nullable Instant closesAt,
        Duration validFor,
        Boolean paused) {
    private static final long LARGEST_STOCK = 100_000_000;

    public Offer {
        name = Check.line("name", name, 200);
        Check.between("stock", stock, 0, LARGEST_STOCK);
        Check.present("discount", discount);
        Check.that(
                opensAt == null || closesAt == null || closesAt.isAfter(opensAt), "closesAt", "must be after opensAt");
        validFor = Check.between(
                "validFor",
                requireNonNullElse(validFor, Duration.ofDays(30)),
                Duration.ofSeconds(1),
                Duration.ofDays(36_500));
        paused = requireNonNullElse(paused, false);
    }

    /** Whether a coupon would be worth the same, for as long. Winners rely on these terms, so they never change. */
    public boolean hasTermsOf(Offer other) {
        return discount.equals(other.discount) && validFor.equals(other.validFor);
    }

    /** The order of these tests is the one in which claim.lua refuses. */
    public CampaignState state(long remaining, Instant now) {
        if (opensAt != null && now.isBefore(opensAt)) {
            return CampaignState.SCHEDULED;
        } else if (closesAt != null && !now.isBefore(closesAt)) {
            return CampaignState.CLOSED;
        } else if (paused) {
            return CampaignState.PAUSED;
        }
        return remaining > 0 ? CampaignState.OPEN : CampaignState.SOLD_OUT;
    }
}
