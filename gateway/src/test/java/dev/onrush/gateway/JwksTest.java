package dev.onrush.gateway;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.crypto.factories.DefaultJWSSignerFactory;
import com.nimbusds.jose.jwk.Curve;
import com.nimbusds.jose.jwk.ECKey;
import com.nimbusds.jose.jwk.JWK;
import com.nimbusds.jose.jwk.JWKSet;
import com.nimbusds.jose.jwk.RSAKey;
import com.nimbusds.jose.jwk.gen.ECKeyGenerator;
import com.nimbusds.jose.jwk.gen.RSAKeyGenerator;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.SignedJWT;
import dev.onrush.stack.Unchecked;
import dev.onrush.stack.client.Answer;
import dev.onrush.stack.client.Tokens;
import java.time.Instant;
import java.util.Date;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class JwksTest {
    private static final RSAKey rsa =
            Unchecked.get(() -> new RSAKeyGenerator(2_048).keyID("rsa").generate());
    private static final ECKey curve =
            Unchecked.get(() -> new ECKeyGenerator(Curve.P_256).keyID("ec").generate());

    @AutoClose
    private static final Echo service = new Echo();

    @AutoClose
    private static final Echo provider = new Echo();

    @AutoClose
    private static final RunningGateway gateway = gatewayFor(provider);

    @BeforeAll
    static void publishKeys() {
        provider.behave(request -> request.response().end(new JWKSet(List.of(rsa, curve)).toString()));
    }

    @Test
    void tokensOfThePublishedKeysAreAccepted() throws JOSEException {
        assertThat(call(gateway, token(rsa, JWSAlgorithm.RS256, "shop", "onrush"))
                        .text("onrush-user"))
                .isEqualTo("mina");
        assertThat(call(gateway, token(curve, JWSAlgorithm.ES256, "shop", "onrush"))
                        .text("onrush-user"))
                .isEqualTo("mina");
    }

    @Test
    void aTokenForAnotherShopOrServiceIsRefused() throws JOSEException {
        assertThat(call(gateway, token(rsa, JWSAlgorithm.RS256, "other", "onrush"))
                        .text("detail"))
                .contains("wrong iss");
        assertThat(call(gateway, token(rsa, JWSAlgorithm.RS256, "shop", "other"))
                        .text("detail"))
                .contains("wrong aud");
    }

    @Test
    void unknownKeysAreRefusedWithoutAFetchForEach() throws JOSEException {
        int before = provider.calls();
        for (int i = 0; i < 20; i++) {
            ECKey unknown =
                    new ECKeyGenerator(Curve.P_256).keyID("unknown-" + i).generate();
            call(gateway, token(curve, JWSAlgorithm.ES256, "shop", "onrush")).expect(200);
            assertThat(call(gateway, token(unknown, JWSAlgorithm.ES256, "shop", "onrush"))
                            .outcome())
                    .isEqualTo("401 unauthenticated");
        }
        assertThat(provider.calls() - before).isLessThan(20);
    }

    @Test
    void aPublicKeyIsNoSharedSecret() throws JOSEException {
        String forged = new Tokens(rsa.toPublicJWK().toJSONString(), "shop", "onrush").forUser("mina");

        assertThat(call(gateway, forged).outcome()).isEqualTo("401 unauthenticated");
    }

    @Test
    void keysThatCannotBeFetchedAreAnOutageAndNotARefusal() throws JOSEException {
        try (var broken = new Echo();
                var other = gatewayFor(broken)) {
            broken.behave(request -> request.response().setStatusCode(500).end());

            assertThat(call(other, token(rsa, JWSAlgorithm.RS256, "shop", "onrush"))
                            .outcome())
                    .isEqualTo("503 unavailable");
        }
    }

    @Test
    void aJwksNeedsAnIssuerAndAnAudience() {
        assertThatThrownBy(() -> new RunningGateway(Map.of("ONRUSH_JWKS_URL", provider.url())))
                .rootCause()
                .hasMessageContaining("ONRUSH_JWT_ISSUER");
    }

    private static RunningGateway gatewayFor(Echo keys) {
        return new RunningGateway(Map.of(
                "ONRUSH_UPSTREAMS_COUPON", service.url(),
                "ONRUSH_JWKS_URL", keys.url() + "/jwks.json",
                "ONRUSH_JWT_SECRET", "",
                "ONRUSH_JWT_ISSUER", "shop",
                "ONRUSH_JWT_AUDIENCE", "onrush"));
    }

    private static String token(JWK key, JWSAlgorithm algorithm, String issuer, String audience) throws JOSEException {
        var token = new SignedJWT(
                new JWSHeader.Builder(algorithm).keyID(key.getKeyID()).build(),
                new JWTClaimsSet.Builder()
                        .subject("mina")
                        .issuer(issuer)
                        .audience(audience)
                        .expirationTime(Date.from(Instant.now().plusSeconds(600)))
                        .build());
        token.sign(new DefaultJWSSignerFactory().createJWSSigner(key));
        return token.serialize();
    }

    private static Answer call(RunningGateway through, String token) {
        return through.api().anyone().with("Authorization", "Bearer " + token).get("/v1/coupons");
    }
}
