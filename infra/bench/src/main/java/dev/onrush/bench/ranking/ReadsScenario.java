package dev.onrush.bench.ranking;

import static org.assertj.core.api.Assertions.assertThat;

import dev.onrush.bench.lab.Lab;
import dev.onrush.bench.lab.Scenario;
import dev.onrush.bench.lab.Table;
import dev.onrush.bench.load.Bodies;
import dev.onrush.bench.load.Load;
import dev.onrush.bench.load.Requests;
import dev.onrush.bench.load.Results;
import dev.onrush.stack.Stack;
import dev.onrush.stack.client.Api;
import dev.onrush.stack.client.Client;
import dev.onrush.testkit.Eventually;
import java.net.URI;
import java.time.Duration;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.function.Supplier;
import java.util.stream.Stream;

final class ReadsScenario implements Scenario {
    private static final Load LOAD = Load.saturating(300_000, Duration.ofSeconds(3));

    /** Over few connections, since hundreds of busy request threads would leave the JIT compiler no time. */
    static final Load WARM_UP = new Load(300_000, Duration.ofSeconds(15), 4, Duration.ofMillis(100));

    @Override
    public String name() {
        return "reads";
    }

    @Override
    public String summary() {
        return "the most reads a second of each public answer, and of a top ten with each cache and without";
    }

    @Override
    public void run(Lab lab) {
        Stack stack = lab.start(1, Map.of("ONRUSH_SERVICES", "ranking,coupon,queue"));
        Api api = stack.api();
        var catalogue = new Catalogue(lab, api, false);
        catalogue.growTo(10_000);
        // The key passes the gateway's cache by, and has no rate limit.
        List<String> key = List.of(Requests.bearer(api.apiKey()));
        var table = new Table("300,000 offered a second", "Answered/s", "Failed", "Dropped");

        List<String> users = Requests.users(api, 100_000);
        double onrush = measure(table, "top ten, signed in", api.url(), users);
        show(table, "top ten, anonymous", api.url(), requests(Catalogue.LIST, List.of()));
        otherAnswers(api).forEach((name, path) -> {
            show(table, name + ", signed in", api.url(), requests(path, users));
            show(table, name + ", anonymous", api.url(), requests(path, List.of()));
        });
        measure(table, "top ten, past the gateway's cache", api.url(), key);
        Duration hiding = slowestHiding(api);

        stack.settings().adopt(Map.of("ONRUSH_SERVICES", "ranking", "ONRUSH_CACHE", "false"));
        stack.up(1, _ -> {});
        measure(table, "top ten, all caching off", api.url(), key);

        lab.stopOnrush();
        lab.stores().redis(redis -> redis.copy(catalogue.scoresKey(), RankingBaseline.SCORES));
        double stock =
                measure(table, "top ten, Spring's Redis cache", lab.startBaseline(RankingBaseline.class), List.of());
        System.out.printf(
                "%nOnrush answers %.2f times as many to signed-in users. A hidden item left the list after %d ms at most.%n",
                onrush / stock, hiding.toMillis());
    }

    private static SequencedMap<String, String> otherAnswers(Api api) {
        api.key().put("/v1/items/boots", "{\"name\": \"Boots\"}").expect(201);
        api.key().put("/v1/campaigns/sale", Bodies.campaign(5_000)).expect(201);
        api.key().put("/v1/rooms/sale", Bodies.room(false)).expect(201);
        api.key().put("/v1/shows/sale", Bodies.show(50)).expect(201);
        SequencedMap<String, String> paths = new LinkedHashMap<>();
        paths.put("item", "/v1/items/boots");
        paths.put("campaign", "/v1/campaigns/sale");
        paths.put("room", "/v1/rooms/sale");
        paths.put("show of 5,000 seats", "/v1/shows/sale");
        paths.put("its map", "/v1/shows/sale/map");
        paths.values().forEach(path -> api.anyone().get(path).expect(200));
        return paths;
    }

    /** Each caller is a request's headers. Without any, the requests are anonymous. */
    private static List<byte[]> requests(String path, List<String> callers) {
        return callers.isEmpty()
                ? List.of(Requests.of("GET", path, ""))
                : Requests.prepare(callers.size(), caller -> Requests.of("GET", path, "", callers.get(caller)));
    }

    private static double measure(Table table, String name, URI url, List<String> callers) {
        List<byte[]> request = requests(Catalogue.LIST, callers);
        WARM_UP.offer(url, request);
        assertThat(new Client(url).get(Catalogue.LIST).json().findValues("score"))
                .hasSize(10)
                .allMatch(score -> score.asLong() > 0);
        return show(table, name, url, request);
    }

    private static double show(Table table, String name, URI url, List<byte[]> requests) {
        Results results = LOAD.offer(url, requests);
        table.row(name, results.perSecond(200), results.failed(200), results.dropped());
        return results.perSecond(200);
    }

    private static Duration slowestHiding(Api api) {
        Supplier<String> leader = () -> api.anyone()
                .get(Catalogue.LIST)
                .expect(200)
                .json()
                .at("/items/0/id")
                .asString();
        return Stream.generate(leader)
                .limit(3)
                .map(item -> Lab.time(() -> {
                    api.key()
                            .put("/v1/items/" + item, "{\"name\": \"Gone\", \"status\": \"hidden\"}")
                            .expect(200);
                    Eventually.holds(() -> assertThat(leader.get()).isNotEqualTo(item));
                }))
                .max(Comparator.naturalOrder())
                .orElseThrow();
    }
}
