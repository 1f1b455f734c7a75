package dev.onrush.ranking.score;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.Instant;
import java.util.Arrays;
import java.util.Base64;

/** Something that a user did to an item, and that scores. */
public record Action(Kind kind, String item, String user, Instant at) {
    private static final int MARK_BYTES = 9;

    public enum Kind {
        VIEW,
        LIKE
    }

    /** Twelve characters that stand for the kind, item and user. Redis keeps these and no user id. */
    String mark() {
        try {
            byte[] digest =
                    MessageDigest.getInstance("SHA-256").digest((kind + " " + item + " " + user).getBytes(UTF_8));
            return Base64.getEncoder().encodeToString(Arrays.copyOf(digest, MARK_BYTES));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }
}
