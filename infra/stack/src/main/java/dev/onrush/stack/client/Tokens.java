package dev.onrush.stack.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.JWSSigner;
import com.nimbusds.jose.crypto.MACSigner;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.SignedJWT;
import dev.onrush.stack.Unchecked;
import java.time.Duration;
import java.time.Instant;
import java.util.Date;

/** Signs user tokens, as a shop's backend would. */
public final class Tokens {
    private static final Duration LIFETIME = Duration.ofDays(1);

    private final JWSSigner signer;
    private final String issuer;
    private final String audience;

    /** An empty issuer or audience is left out. */
    public Tokens(String secret, String issuer, String audience) {
        this.issuer = issuer;
        this.audience = audience;
        signer = Unchecked.get(() -> new MACSigner(secret.getBytes(UTF_8)));
    }

    public String forUser(String user) {
        return sign(new JWTClaimsSet.Builder()
                .subject(user)
                .issuer(issuer.isEmpty() ? null : issuer)
                .audience(audience.isEmpty() ? null : audience)
                .expirationTime(Date.from(Instant.now().plus(LIFETIME)))
                .build());
    }

    public String sign(JWTClaimsSet claims) {
        var token = new SignedJWT(new JWSHeader(JWSAlgorithm.HS256), claims);
        Unchecked.run(() -> token.sign(signer));
        return token.serialize();
    }
}
