package dev.onrush.notification.push;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.onrush.notification.signing.Hmac;
import dev.onrush.platform.contract.Secrets;
import java.security.MessageDigest;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;

/** A ticket names a user and a deadline, and is signed, so every replica honours it and nothing is stored. */
@Component
class Tickets {
    static final Duration LIFETIME = Duration.ofMinutes(1);

    private static final Base64.Encoder BASE64 = Base64.getUrlEncoder().withoutPadding();

    record Ticket(String ticket, Instant expiresAt) {}

    /** The first signs. The others are still honoured while the secret is being rotated. */
    private final List<byte[]> keys;

    private final Clock clock;

    Tickets(
            @Value("${onrush.internal-secret:}") String secret,
            @Value("${onrush.extra-internal-secrets:}") List<String> others,
            Clock clock) {
        this.keys = new Secrets("ONRUSH_INTERNAL_SECRET", secret, others).values();
        this.clock = clock;
    }

    Ticket issue(String user) {
        Instant expiresAt = clock.instant().plus(LIFETIME);
        String claim = BASE64.encodeToString(user.getBytes(UTF_8)) + "." + expiresAt.toEpochMilli();
        return new Ticket(sign(keys.getFirst(), claim), expiresAt);
    }

    /** The ticket's user, unless it is forged or has expired. */
    Optional<String> holder(String ticket) {
        String claim = ticket.substring(0, Math.max(0, ticket.lastIndexOf('.')));
        if (keys.stream()
                .noneMatch(key -> MessageDigest.isEqual(sign(key, claim).getBytes(UTF_8), ticket.getBytes(UTF_8)))) {
            return Optional.empty();
        }
        String[] parts = claim.split("\\.", -1);
        return clock.millis() < Long.parseLong(parts[1])
                ? Optional.of(new String(Base64.getUrlDecoder().decode(parts[0]), UTF_8))
                : Optional.empty();
    }

    /** The label keeps a ticket from passing for anything else that the secret signs. */
    private static String sign(byte[] key, String claim) {
        return claim + "." + BASE64.encodeToString(Hmac.sha256(key, ("stream-ticket." + claim).getBytes(UTF_8)));
    }
}
