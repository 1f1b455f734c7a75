package dev.onrush.queue.door;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.onrush.platform.contract.Secrets;
import dev.onrush.platform.web.Cookies;
import dev.onrush.platform.web.HotRequest;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.UUID;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.http.ResponseCookie;
import org.springframework.stereotype.Component;

/** Visitors without an account. A guest is a random id in a signed cookie, so nobody can choose or guess one. */
@Component
class Guests {
    private static final String COOKIE = "onrush_guest";
    private static final String PREFIX = "guest:";
    private static final String ALGORITHM = "HmacSHA256";

    /** The first signs, and any verifies, so guests keep their places while the secret is rotated. */
    private final List<byte[]> keys;

    Guests(
            @Value("${onrush.internal-secret:}") String secret,
            @Value("${onrush.extra-internal-secrets:}") List<String> others) {
        keys = new Secrets("ONRUSH_INTERNAL_SECRET", secret, others).values();
    }

    static String newGuest() {
        return PREFIX + UUID.randomUUID();
    }

    /** The guest whom the request's cookie names, unless it is missing or forged. */
    @Nullable
    String recognise(HotRequest request) {
        String cookie = requireNonNullElse(Cookies.read(request, COOKIE), "");
        String guest = cookie.substring(0, Math.max(0, cookie.indexOf('.')));
        byte[] shown = cookie.getBytes(UTF_8);
        return keys.stream()
                        .anyMatch(
                                key -> MessageDigest.isEqual(signed(guest, key).getBytes(UTF_8), shown))
                ? guest
                : null;
    }

    ResponseCookie cookie(HotRequest request, String guest) {
        return Cookies.create(request, COOKIE, signed(guest, keys.getFirst()))
                .path("/v1/rooms/")
                .maxAge(Duration.ofDays(7))
                .build();
    }

    private static String signed(String guest, byte[] key) {
        try {
            Mac mac = Mac.getInstance(ALGORITHM);
            mac.init(new SecretKeySpec(key, ALGORITHM));
            return guest + "."
                    + Base64.getUrlEncoder()
                            .withoutPadding()
                            .encodeToString(mac.doFinal((COOKIE + "=" + guest).getBytes(UTF_8)));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }
}
