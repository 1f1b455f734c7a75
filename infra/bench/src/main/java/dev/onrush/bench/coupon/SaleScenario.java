package dev.onrush.bench.coupon;

import static org.assertj.core.api.Assertions.assertThat;

import dev.onrush.bench.lab.Lab;
import dev.onrush.bench.lab.Scenario;
import dev.onrush.bench.lab.Table;
import dev.onrush.bench.load.Load;
import dev.onrush.bench.load.Results;
import dev.onrush.stack.client.Answer;
import dev.onrush.stack.client.Api;
import java.time.Duration;
import java.util.List;
import java.util.Map;

final class SaleScenario implements Scenario {
    private static final int USERS = 150_000;
    private static final int STOCK = 5_000;
    private static final int PER_SECOND = 5_000;
    private static final int WARM_UP_SALES = 8;

    @Override
    public String name() {
        return "sale";
    }

    @Override
    public String summary() {
        return "5,000 claims a second for 30 s from 150,000 users, on a stock of 5,000";
    }

    @Override
    public void run(Lab lab) {
        Api api = lab.start(1, Map.of("ONRUSH_SERVICES", "coupon")).api();
        var table = new Table(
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

        Shop.Outcome onrush = measure(Shop.onrush(lab, api, USERS), table);
        Answer audit = api.key().get("/v1/campaigns/" + onrush.campaign() + "/audit");
        lab.stopOnrush();
        Shop.Outcome sync = measure(Shop.baseline(lab, "sync", SyncBaseline.class, USERS), table);
        Shop.Outcome usual = measure(Shop.baseline(lab, "usual", UsualBaseline.class, USERS), table);

        System.out.printf(
                "%nAudit: %s%nOnce warm, the winners' p95 of sync is %.1f times Onrush's, and that of usual %.2f times.%n",
                audit.body(), p95(sync) / p95(onrush), p95(usual) / p95(onrush));
        assertThat(audit.text("balanced")).isEqualTo("true");
        assertThat(List.of(onrush.results().count(201), onrush.rows()))
                .as("wins and rows")
                .containsOnly((long) STOCK);
    }

    private static Shop.Outcome measure(Shop shop, Table table) {
        print(
                shop.name + ", first sale (5 s)",
                shop.sell(STOCK, Load.steady(PER_SECOND, Duration.ofSeconds(5))),
                table);
        for (int sale = 0; sale < WARM_UP_SALES; sale++) {
            shop.sell(STOCK, Load.steady(PER_SECOND, Duration.ofSeconds(2)));
        }
        Shop.Outcome warm = shop.sell(STOCK, Load.steady(PER_SECOND, Duration.ofSeconds(USERS / PER_SECOND)));
        print(shop.name + ", warm", warm, table);
        return warm;
    }

    private static void print(String label, Shop.Outcome outcome, Table table) {
        Results results = outcome.results();
        table.row(
                label,
                results.count(201),
                outcome.rows(),
                results.count(409),
                results.count(202),
                results.failed(201, 202, 409),
                results.dropped(),
                results.percentile(50, 201),
                results.percentile(95, 201),
                results.percentile(95, 409));
    }

    private static double p95(Shop.Outcome outcome) {
        return (double) outcome.results().percentile(95, 201).toNanos();
    }
}
