package dev.onrush.platform.contract;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/**
 * Who sent a request, as the gateway found.
 *
 * @param hasKey whether the request carried the API key
 * @param user a token's subject, or the user for whom the key acts
 */
public record Caller(boolean hasKey, @Nullable String user) {
    public static final Caller ANONYMOUS = new Caller(false, null);

    /** Carries the internal secret, which proves that the gateway wrote the other two headers. */
    public static final String SECRET_HEADER = "onrush-internal";

    public static final String KEY_HEADER = "onrush-key";
    public static final String USER_HEADER = "onrush-user";

    /** The user of a route whose role demands one. */
    public String requireUser() {
        return requireNonNull(user);
    }

    /** The key alone sees everybody's things. Acting for a user, it sees what that user would. */
    public boolean maySee(String owner) {
        return user == null ? hasKey : user.equals(owner);
    }
}
