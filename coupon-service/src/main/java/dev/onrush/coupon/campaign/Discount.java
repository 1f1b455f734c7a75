package dev.onrush.coupon.campaign;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.onrush.platform.input.Check;
import jakarta.persistence.Embeddable;
import java.math.BigDecimal;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/** What a coupon is worth. Amounts are in minor units of the currency. */
@Embeddable
public record Discount(
        @Nullable BigDecimal percentOff,
        @Nullable Long amountOff,
        @Nullable String currency,
        @Nullable Long maxAmountOff,
        @Nullable Long minOrder) {
    private static final BigDecimal HUNDRED = BigDecimal.valueOf(100);

    public Discount {
        Check.that(percentOff != null || amountOff != null, "percentOff", "or amountOff is required");
        Check.that(percentOff == null || amountOff == null, "percentOff", "and amountOff exclude each other");
        if (percentOff != null) {
            // Also makes 10 and 10.00 the same terms.
            percentOff = percentOff.stripTrailingZeros();
            Check.that(
                    percentOff.signum() > 0 && percentOff.compareTo(HUNDRED) <= 0 && percentOff.scale() <= 2,
                    "percentOff",
                    "must be from 0.01 to 100, with at most two decimals");
        }
        currency = currency == null ? null : Money.currencyCode(currency);
        checkAmount("amountOff", amountOff, 1, currency);
        checkAmount("maxAmountOff", maxAmountOff, 1, currency);
        checkAmount("minOrder", minOrder, 0, currency);
    }

    public boolean accepts(String orderCurrency) {
        return currency == null || currency.equals(orderCurrency);
    }

    public boolean isReachedBy(long order) {
        return minOrder == null || order >= minOrder;
    }

    /** Rounds half up, then caps at {@code maxAmountOff} and at the order itself. */
    public long off(long order) {
        long uncapped = percentOff == null
                ? requireNonNull(amountOff)
                : percentOff
                        .multiply(BigDecimal.valueOf(order))
                        .divide(HUNDRED, 0, RoundingMode.HALF_UP)
                        .longValueExact();
        return Math.min(Math.min(uncapped, requireNonNullElse(maxAmountOff, uncapped)), order);
    }

    private static void checkAmount(String field, @Nullable Long amount, long least, @Nullable String currency) {
        if (amount != null) {
            Check.between(field, amount, least, Check.LARGEST);
            Check.that(currency != null, "currency", "is required with " + field);
        }
    }
}
