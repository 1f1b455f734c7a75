package dev.onrush.gateway.cache;

import io.vertx.core.MultiMap;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads from an answer's headers for how long it may be given to other anonymous callers. */
final class Freshness {
    /** A request with any of these never meets the cache, so an answer may vary by them. */
    static final List<String> PERSONAL = List.of("authorization", "cookie", "onrush-pass", "onrush-user");

    private static final List<String> FORBIDDING = List.of("private", "no-store", "no-cache");
    private static final Pattern LIFETIME = Pattern.compile("(s-maxage|max-age)=(\\d{1,9})");

    private Freshness() {}

    /** Zero unless the answer says that it may be shared. */
    static Duration of(MultiMap headers) {
        List<String> directives = values(headers, "cache-control");
        if (headers.contains("set-cookie")
                || headers.contains("onrush-user")
                || !PERSONAL.containsAll(values(headers, "vary"))
                || directives.stream().anyMatch(directive -> FORBIDDING.stream().anyMatch(directive::startsWith))) {
            return Duration.ZERO;
        }
        return directives.stream()
                .map(LIFETIME::matcher)
                .filter(Matcher::matches)
                .max(Comparator.comparing(lifetime -> lifetime.group(1).equals("s-maxage")))
                .map(lifetime -> Duration.ofSeconds(Long.parseLong(lifetime.group(2))))
                .orElse(Duration.ZERO);
    }

    private static List<String> values(MultiMap headers, String name) {
        return headers.getAll(name).stream()
                .flatMap(line -> Stream.of(line.split(",")))
                .map(value -> value.strip().toLowerCase(Locale.ROOT))
                .toList();
    }
}
