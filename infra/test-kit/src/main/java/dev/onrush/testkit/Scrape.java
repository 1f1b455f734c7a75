package dev.onrush.testkit;

import static java.util.stream.Collectors.toMap;

import dev.onrush.stack.client.Client;
import java.net.URI;
import java.util.Map;

/** What Prometheus would get from a metrics port. */
public final class Scrape {
    private Scrape() {}

    /** The values by series, such as {@code onrush_outbox_depth{service="coupon"}}. */
    public static Map<String, Double> of(int port) {
        return new Client(URI.create("http://127.0.0.1:" + port))
                .get("/metrics")
                .expect(200)
                .body()
                .lines()
                .filter(line -> !line.startsWith("#"))
                .collect(toMap(
                        line -> line.substring(0, line.lastIndexOf(' ')),
                        line -> Double.valueOf(line.substring(line.lastIndexOf(' ') + 1))));
    }
}
