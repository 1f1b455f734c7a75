package dev.onrush.bench.coupon;

import static org.assertj.core.api.Assertions.assertThat;

import dev.onrush.bench.lab.Lab;
import dev.onrush.bench.lab.Scenario;
import dev.onrush.bench.lab.Table;
import dev.onrush.bench.load.Load;
import dev.onrush.bench.load.Results;
import dev.onrush.stack.client.Api;
import dev.onrush.stack.client.Client;
import java.time.Duration;
import java.util.Map;
import java.util.UUID;

final class OverloadScenario implements Scenario {
    private static final int USERS = 300_000;
    private static final Duration LENGTH = Duration.ofSeconds(8);
    private static final Duration PROMPT = Duration.ofMillis(100);
    private static final int PROMPT_IN_A_ROW = 20;

    @Override
    public String name() {
        return "overload";
    }

    @Override
    public String summary() {
        return "twice as many claims as can be served, over 8,000 connections";
    }

    @Override
    public void run(Lab lab) {
        Api api = lab.start(1, Map.of("ONRUSH_SERVICES", "coupon", "ONRUSH_WARM_UP", "true"))
                .api();
        Shop shop = Shop.onrush(lab, api, USERS);
        var table = new Table(
                "Claims",
                "Best/s",
                "Offered/s",
                "Served/s",
                "Share",
                "503/s",
                "503 p95 ms",
                "Served p95 ms",
                "Failed",
                "Dropped",
                "Recovery ms");
        measure(api, shop, table, "everyone wins", USERS, 200, 201);
        measure(api, shop, table, "sold out", 0, 409);
    }

    private static void measure(Api api, Shop shop, Table table, String label, int stock, int... served) {
        Load saturating = Load.saturating(80_000, LENGTH);
        shop.sell(stock, saturating);
        double best = saturating.best(load -> shop.sell(stock, load).results().perSecond(served), Double::doubleValue);
        String campaign = label.replace(' ', '-');
        Results results = Load.overwhelming((int) (2 * best), LENGTH).offer(api.url(), shop.open(campaign, stock));
        Duration recovery = recovery(api, campaign, results);
        table.row(
                label,
                best,
                2 * best,
                results.perSecond(served),
                results.perSecond(served) / best,
                results.perSecond(503),
                results.percentile(95, 503),
                results.percentile(95, served),
                results.failed(served) - results.count(503),
                results.dropped(),
                recovery);
        shop.awaitStored(campaign, results.count(201));
    }

    /** From the end of the load to the start of a row of claims that are all served promptly. */
    private static Duration recovery(Api api, String campaign, Results load) {
        Duration recovered = load.sinceTheEnd();
        for (int prompt = 0; prompt < PROMPT_IN_A_ROW; prompt++) {
            Client user = api.user(UUID.randomUUID().toString());
            Duration asked = load.sinceTheEnd();
            int status = user.post("/v1/campaigns/" + campaign + "/claims").status();
            if (status == 503 || load.sinceTheEnd().minus(asked).compareTo(PROMPT) > 0) {
                prompt = -1;
                recovered = load.sinceTheEnd();
                assertThat(recovered).as("time without a recovery").isLessThan(Duration.ofMinutes(1));
            }
        }
        return recovered;
    }
}
