package dev.onrush.gateway.edge;

import static java.util.stream.Collectors.toMap;

import dev.onrush.contract.Ticket;
import dev.onrush.gateway.answer.WholeAnswer;
import io.vertx.core.MultiMap;
import io.vertx.core.http.HttpHeaders;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * The headers that pass between clients and services, over the link, over HTTP and from the cache. Pages on other origins may
 * send and read the same ones. No other passes, so a client cannot send one that services trust only the gateway to set.
 */
public final class PassedHeaders {
    static final List<String> OF_REQUESTS = List.of(
            "accept",
            "accept-language",
            "cookie",
            "idempotency-key",
            "if-match",
            "if-none-match",
            "last-event-id",
            "onrush-pass",
            Ticket.HEADER,
            "x-forwarded-proto");

    static final List<String> OF_ANSWERS = List.of(
            "allow",
            "cache-control",
            "content-disposition",
            "content-language",
            "content-type",
            "etag",
            "onrush-layout",
            "onrush-user",
            "retry-after",
            "set-cookie",
            "vary",
            "www-authenticate",
            "x-accel-buffering");

    /** These remember their hash, which Vert.x would work out for a String at every look. */
    private static final List<CharSequence> HASHED =
            OF_REQUESTS.stream().map(HttpHeaders::createOptimized).toList();

    private static final Map<String, CharSequence> ENCODED =
            OF_ANSWERS.stream().collect(toMap(name -> name, HttpHeaders::createOptimized));

    private PassedHeaders() {}

    public static Map<String, String> ofRequest(MultiMap all) {
        Map<String, String> passed = new HashMap<>();
        for (CharSequence name : HASHED) {
            if (all.contains(name)) {
                passed.put(name.toString(), String.join("cookie".contentEquals(name) ? "; " : ", ", all.getAll(name)));
            }
        }
        return passed;
    }

    public static List<WholeAnswer.Header> ofAnswer(Iterable<Map.Entry<String, String>> all) {
        List<WholeAnswer.Header> passed = new ArrayList<>();
        for (Map.Entry<String, String> header : all) {
            CharSequence name = ENCODED.get(header.getKey().toLowerCase(Locale.ROOT));
            if (name == null) {
                continue;
            }
            if (header.getValue().indexOf('\n') < 0) {
                passed.add(WholeAnswer.Header.encoded(name, header.getValue()));
            } else {
                // The link has one entry for each name, with a line for each value.
                header.getValue().lines().forEach(value -> passed.add(WholeAnswer.Header.encoded(name, value)));
            }
        }
        return passed;
    }
}
