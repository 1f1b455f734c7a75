package dev.onrush.gateway.auth;

import static java.util.Objects.requireNonNull;

import com.nimbusds.jose.JWSAlgorithm;
import dev.onrush.contract.Caller;
import dev.onrush.contract.Hmac;
import dev.onrush.contract.Problem;
import dev.onrush.contract.ProblemException;
import dev.onrush.contract.UserIds;
import io.vertx.core.Future;
import java.security.MessageDigest;
import java.text.ParseException;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Verifies users' JWTs. HS256 is checked against the shared secrets only, and all else against the JWKS only. */
final class UserTokens {
    /** For a shop whose clock is ahead. An expired token gets no such grace. */
    private static final Duration CLOCK_DRIFT = Duration.ofMinutes(1);

    private static final String NO_SUBJECT = "needs a sub, which " + UserIds.RULE + ", or a whole number";

    private final AuthSettings settings;
    private final Clock clock;
    private final List<Hmac> secrets;
    private final @Nullable PublicKeys publicKeys;

    UserTokens(AuthSettings settings, Clock clock) {
        this.settings = settings;
        this.clock = clock;
        secrets = settings.jwtSecrets().stream().map(Hmac::new).toList();
        publicKeys = settings.jwksUrl() == null ? null : new PublicKeys(settings.jwksUrl());
    }

    Future<Caller> callerOf(String credential) {
        try {
            Token token = Token.parse(credential);

            demand(token.header().getCriticalParams() == null, "has a crit header, and Onrush knows no extensions");
            if (JWSAlgorithm.HS256.equals(token.header().getAlgorithm())) {
                return Future.succeededFuture(callerOf(token, isSignedWithSecret(token)));
            }
            demand(publicKeys != null, "is not signed with HS256, and no ONRUSH_JWKS_URL is set");
            demand(
                    PublicKeys.ALGORITHMS.contains(token.header().getAlgorithm()),
                    "has an alg that Onrush does not accept. It accepts HS256, RS*, PS*, ES256, ES384, ES512 and EdDSA with Ed25519");
            return requireNonNull(publicKeys).verify(token).map(signed -> callerOf(token, signed));
        } catch (ProblemException e) {
            throw e;
        } catch (ParseException | RuntimeException _) {
            throw Problem.unauthenticated("The credential is neither the API key nor a signed JWT.")
                    .exception();
        }
    }

    private boolean isSignedWithSecret(Token token) {
        for (Hmac secret : secrets) {
            if (MessageDigest.isEqual(secret.of(token.signed()), token.signature())) {
                return true;
            }
        }
        return false;
    }

    private Caller callerOf(Token token, boolean signed) {
        Claims claims = token.claims();
        double now = clock.millis() / 1_000.0;
        String user = claims.user();
        demand(signed, "has a signature that no known key made");
        demand(claims.exp != null, "has no exp");
        demand(now < requireNonNull(claims.exp), "has expired");
        demand(claims.nbf == null || claims.nbf < now + CLOCK_DRIFT.toSeconds(), "is not valid yet");
        demand(settings.jwtIssuer().isEmpty() || settings.jwtIssuer().equals(claims.iss), "has the wrong iss");
        demand(settings.jwtAudience().isEmpty() || claims.isFor(settings.jwtAudience()), "has the wrong aud");
        demand(UserIds.isValid(user), NO_SUBJECT);
        return new Caller(null, user, token.payload());
    }

    private static void demand(boolean holds, String fault) {
        if (!holds) {
            throw Problem.unauthenticated("The token " + fault + ".").exception();
        }
    }
}
