package dev.onrush.bench.ranking;

import static org.assertj.core.api.Assertions.assertThat;

import dev.onrush.bench.lab.Lab;
import dev.onrush.bench.lab.Scenario;
import dev.onrush.bench.lab.Table;
import dev.onrush.bench.load.Load;
import dev.onrush.bench.load.Requests;
import dev.onrush.bench.load.Results;
import dev.onrush.stack.client.Answer;
import dev.onrush.stack.client.Api;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;

final class ColdListScenario implements Scenario {
    private static final Load WARM_UP = Load.saturating(20_000, Duration.ofSeconds(15));
    private static final Load LOAD = Load.steady(100, Duration.ofSeconds(4));

    @Override
    public String name() {
        return "cold-list";
    }

    @Override
    public String summary() {
        return "the time of a list that no cache holds, with 10,000 items and with 1,000,000";
    }

    @Override
    public void run(Lab lab) {
        Api api = lab.start(1, Map.of("ONRUSH_SERVICES", "ranking", "ONRUSH_CACHE", "false"))
                .api();
        var catalogue = new Catalogue(lab, api);
        catalogue.growTo(10_000);
        WARM_UP.offer(api.url(), List.of(request(api, 10), request(api, 100)));
        var table = new Table("100 offered a second", "p50 ms", "p99 ms", "Failed");

        for (int items : List.of(10_000, 1_000_000)) {
            catalogue.growTo(items);
            for (int limit : List.of(10, 100)) {
                Answer list = api.key().get(Catalogue.LIST + "?limit=" + limit);
                assertThat(list.text("source")).isEqualTo("live");
                assertThat(list.json().path("items")).hasSize(limit);
                Results results = LOAD.offer(api.url(), List.of(request(api, limit)));
                table.row(
                        String.format(Locale.ROOT, "top %d of %,d", limit, items),
                        results.percentile(50, 200),
                        results.percentile(99, 200),
                        results.failed(200));
            }
        }
    }

    private static byte[] request(Api api, int limit) {
        return Requests.of("GET", Catalogue.LIST + "?limit=" + limit, "", Requests.bearer(api.apiKey()));
    }
}
