package dev.onrush.coupon.ledger;

import dev.onrush.platform.input.Check;
import java.time.Instant;

/** A unit of stock that the gate gave to a user. */
public record Grant(String user, String code, Instant claimedAt) {
    public Grant {
        Check.user("user", user);
        Check.present("code", code);
        Check.present("claimedAt", claimedAt);
    }
}
