package dev.onrush.gateway.cache;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import io.vertx.core.MultiMap;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpServerResponse;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.springframework.util.DigestUtils;

/** A 200 that any anonymous caller may be given. */
final class SharedAnswer {
    private static final List<String> KEPT = List.of("cache-control", "content-type", "content-language", "vary");

    /** Encoded once, and not for each hit. */
    private record Header(CharSequence name, CharSequence value) {
        static Header of(String name, String value) {
            return new Header(HttpHeaders.createOptimized(name), HttpHeaders.createOptimized(value));
        }
    }

    private final List<Header> headers = new ArrayList<>();
    private final Buffer body;
    private final String etag;
    private final long askedAt;

    /** Its age counts from when the service was asked, by {@link System#nanoTime}. */
    SharedAnswer(MultiMap upstream, Buffer body, long askedAt) {
        this.body = body;
        this.askedAt = askedAt;
        KEPT.forEach(name -> upstream.getAll(name).forEach(value -> headers.add(Header.of(name, value))));
        String tag = Objects.requireNonNullElseGet(
                upstream.get("etag"), () -> '"' + DigestUtils.md5DigestAsHex(body.getBytes()) + '"');
        headers.add(Header.of("etag", tag));
        etag = tag.replaceFirst("^W/", "");
    }

    int size() {
        return body.length();
    }

    void sendTo(HttpServerRequest request) {
        HttpServerResponse response = request.response();
        headers.forEach(header -> response.headers().add(header.name, header.value));
        response.headers().set(HttpHeaders.AGE, Long.toString(NANOSECONDS.toSeconds(System.nanoTime() - askedAt)));
        if (isKnownTo(request)) {
            response.setStatusCode(304).end();
        } else {
            response.end(body);
        }
    }

    /** The quotes are part of the tag, so this finds it in a list and behind W/, but never within another tag. */
    private boolean isKnownTo(HttpServerRequest request) {
        return request.headers().contains(HttpHeaders.IF_NONE_MATCH)
                && request.headers().getAll(HttpHeaders.IF_NONE_MATCH).stream()
                        .anyMatch(tags -> tags.contains(etag) || tags.equals("*"));
    }
}
