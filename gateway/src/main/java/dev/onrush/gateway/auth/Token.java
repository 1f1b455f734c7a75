package dev.onrush.gateway.auth;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.util.Base64URL;
import java.text.ParseException;
import java.util.Base64;
import org.jspecify.annotations.Nullable;

/**
 * A JWT that has been parsed and not yet verified.
 *
 * @param payload the claims as they came, in base64url
 * @param signed the part of it that the signature covers
 */
@SuppressWarnings("ArrayRecordComponent") // Tokens are never compared.
record Token(JWSHeader header, Claims claims, String payload, byte[] signed, byte[] signature) {
    /** An issuer's tokens share their header, and parsing one costs as much as checking an HS256 signature. */
    private static volatile @Nullable JWSHeader lastHeader;

    /** Some malformed tokens cause an unchecked exception instead. */
    static Token parse(String text) throws ParseException {
        int firstDot = text.indexOf('.');
        int secondDot = text.indexOf('.', firstDot + 1);
        if (secondDot < 0) {
            throw new ParseException("A signed JWT has three parts.", 0);
        }
        String payload = text.substring(firstDot + 1, secondDot);
        return new Token(
                header(new Base64URL(text.substring(0, firstDot))),
                requireNonNull(Claims.parse(payload)),
                payload,
                text.substring(0, secondDot).getBytes(UTF_8),
                Base64.getUrlDecoder().decode(text.substring(secondDot + 1)));
    }

    private static JWSHeader header(Base64URL encoded) throws ParseException {
        JWSHeader header = lastHeader;
        if (header == null || !header.toBase64URL().equals(encoded)) {
            header = JWSHeader.parse(encoded);
            lastHeader = header;
        }
        return header;
    }
}
