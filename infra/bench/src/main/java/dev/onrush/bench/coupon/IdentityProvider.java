package dev.onrush.bench.coupon;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.crypto.RSASSASigner;
import com.nimbusds.jose.jwk.JWKSet;
import com.nimbusds.jose.jwk.RSAKey;
import com.nimbusds.jose.jwk.gen.RSAKeyGenerator;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.SignedJWT;
import com.sun.net.httpserver.HttpServer;
import dev.onrush.stack.Unchecked;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.time.Instant;
import java.util.Date;
import java.util.Map;

/** Signs RS256 tokens, and serves its public key on loopback. */
final class IdentityProvider implements AutoCloseable {
    private static final String NAME = "bench";

    private final RSAKey key =
            Unchecked.get(() -> new RSAKeyGenerator(2_048).keyID(NAME).generate());
    private final RSASSASigner signer = Unchecked.get(() -> new RSASSASigner(key));
    private final HttpServer server = Unchecked.get(() -> HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0));

    IdentityProvider() {
        byte[] keys = new JWKSet(key).toString().getBytes(UTF_8);
        server.createContext("/", exchange -> {
            exchange.sendResponseHeaders(200, keys.length);
            exchange.getResponseBody().write(keys);
            exchange.close();
        });
        server.start();
    }

    /** What makes a gateway believe it. */
    Map<String, String> settings() {
        return Map.of(
                "ONRUSH_JWKS_URL", "http://127.0.0.1:" + server.getAddress().getPort() + "/",
                "ONRUSH_JWT_ISSUER", NAME,
                "ONRUSH_JWT_AUDIENCE", NAME);
    }

    String token(String user) {
        var token = new SignedJWT(
                new JWSHeader.Builder(JWSAlgorithm.RS256).keyID(NAME).build(),
                new JWTClaimsSet.Builder()
                        .subject(user)
                        .issuer(NAME)
                        .audience(NAME)
                        .expirationTime(Date.from(Instant.now().plus(Duration.ofDays(1))))
                        .build());
        Unchecked.run(() -> token.sign(signer));
        return token.serialize();
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
