package dev.onrush.bench.coupon;

import dev.onrush.bench.lab.Table;
import dev.onrush.bench.load.Load;
import dev.onrush.bench.load.Results;
import java.time.Duration;

/** The standard sale, 5,000 claims a second on a stock of 5,000, with a row for each in a table. */
final class Sales {
    static final int USERS = 150_000;
    static final int STOCK = 5_000;
    private static final int PER_SECOND = 5_000;

    private final Table table = new Table(
            "Sale",
            "Wins",
            "Rows",
            "Refused",
            "Pending",
            "Failed",
            "Dropped",
            "Win p50 ms",
            "Win p95 ms",
            "Refusal p95 ms");

    static Shop.Outcome run(Shop shop, int seconds) {
        return shop.sell(STOCK, Load.steady(PER_SECOND, Duration.ofSeconds(seconds)));
    }

    Shop.Outcome show(Shop shop, String label, int seconds) {
        Shop.Outcome outcome = run(shop, seconds);
        Results results = outcome.results();
        table.row(
                "%s, %s (%d s)".formatted(shop.name, label, seconds),
                results.count(201),
                outcome.rows(),
                results.count(409),
                results.count(202),
                results.failed(201, 202, 409),
                results.dropped(),
                results.percentile(50, 201),
                outcome.winnersP95(),
                results.percentile(95, 409));
        return outcome;
    }
}
