package dev.onrush.platform.edit;

import dev.onrush.contract.Problem;
import dev.onrush.contract.ProblemException;
import dev.onrush.platform.input.Json;
import dev.onrush.platform.web.ParameterResolver;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.CacheControl;
import org.springframework.http.HttpHeaders;
import org.springframework.http.ResponseEntity;
import org.springframework.util.DigestUtils;
import org.springframework.web.server.ServerWebExchange;

/** A controller's parameter that gives an answer its ETag, and holds a write to If-Match and If-None-Match. */
public final class Conditions {
    private final ServerWebExchange exchange;

    Conditions(ServerWebExchange exchange) {
        this.exchange = exchange;
    }

    /** Throws a 412 unless the request's conditions hold for this definition, which is null if there is none. */
    public void check(@Nullable Object definition) {
        if (header(HttpHeaders.IF_MATCH) != null && !matches(HttpHeaders.IF_MATCH, definition)) {
            throw failed(
                    definition == null
                            ? "If-Match was sent, but this does not exist."
                            : "This has changed since it had the ETag in If-Match. Read it again.");
        }
        if (matches(HttpHeaders.IF_NONE_MATCH, definition)) {
            throw failed("This exists already, which If-None-Match rules out.");
        }
    }

    /** Gives a key the definition's ETag. The answer is not to be stored, since its counters change under the same tag. */
    public void tag(Object definition) {
        if (hasKey()) {
            exchange.getResponse().getHeaders().setETag(tagOf(definition));
            exchange.getResponse().getHeaders().setCacheControl(CacheControl.noStore());
        }
    }

    /** Answers a read that is the same for everybody. A key gets the ETag, and others what the gateway may share for a second. */
    public <V> ResponseEntity<V> answer(Object definition, V view) {
        tag(definition);
        return hasKey()
                ? ResponseEntity.ok(view)
                : ResponseEntity.ok()
                        .header(HttpHeaders.CACHE_CONTROL, "public, max-age=1")
                        .body(view);
    }

    private boolean hasKey() {
        return ParameterResolver.callerOf(exchange).hasKey();
    }

    /** A proxy that compresses answers makes their tags weak, and some clients drop the quotes. Both still match. */
    private boolean matches(String name, @Nullable Object definition) {
        String tags = header(name);
        return tags != null && definition != null && (tags.strip().equals("*") || tags.contains(tagOf(definition)));
    }

    private @Nullable String header(String name) {
        List<String> values = exchange.getRequest().getHeaders().get(name);
        return values == null ? null : String.join(",", values);
    }

    /** The ETag without its quotes, for a hot route, which has no such parameter. */
    public static String tagOf(Object definition) {
        return DigestUtils.md5DigestAsHex(Json.bytes(definition));
    }

    private static ProblemException failed(String detail) {
        return new Problem(412, "precondition_failed", detail).exception();
    }
}
