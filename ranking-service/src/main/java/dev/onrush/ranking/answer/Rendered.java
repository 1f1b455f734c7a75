package dev.onrush.ranking.answer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.onrush.platform.input.Json;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.util.DigestUtils;

/** A JSON body with its ETag, so that a cache hit has nothing left to serialise or hash. */
public record Rendered(String etag, String json) {
    /** The gateway's second, one in a browser and one for the invalidation are the three in which a hidden item goes. */
    private static final String BRIEFLY = "public, max-age=1";

    public Rendered {
        requireNonNull(etag);
        requireNonNull(json);
    }

    public static Rendered of(Object body) {
        byte[] json = Json.bytes(body);
        return new Rendered('"' + DigestUtils.md5DigestAsHex(json) + '"', new String(json, UTF_8));
    }

    /** Spring turns this into a 304 if the request has the ETag. */
    public ResponseEntity<byte[]> forAnyone() {
        return answer(BRIEFLY);
    }

    public ResponseEntity<byte[]> forTheKey() {
        return answer("private, no-cache");
    }

    private ResponseEntity<byte[]> answer(String cacheControl) {
        return ResponseEntity.ok()
                .contentType(MediaType.APPLICATION_JSON)
                .header(HttpHeaders.CACHE_CONTROL, cacheControl)
                .varyBy(HttpHeaders.AUTHORIZATION)
                .eTag(etag)
                .body(json.getBytes(UTF_8));
    }
}
