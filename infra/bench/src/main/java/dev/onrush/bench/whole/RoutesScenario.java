package dev.onrush.bench.whole;

import static java.util.stream.Collectors.toSet;

import dev.onrush.bench.lab.Lab;
import dev.onrush.bench.lab.Scenario;
import dev.onrush.bench.lab.Table;
import dev.onrush.stack.Checkout;
import dev.onrush.stack.client.Api;
import dev.onrush.testkit.Receiver;
import dev.onrush.testkit.fcm.FcmServer;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.springframework.jdbc.core.simple.JdbcClient;
import tools.jackson.dataformat.yaml.YAMLMapper;

final class RoutesScenario implements Scenario {
    private static final int TOURS = 9;

    @Override
    public String name() {
        return "routes";
    }

    @Override
    public String summary() {
        return "each route's time and the rows that it reads, with some data and with ten times as much";
    }

    @Override
    public void run(Lab lab) {
        try (var fcm = new FcmServer();
                var endpoint = new Receiver()) {
            Api api = lab.start(
                            1,
                            Map.of(
                                    "ONRUSH_WEBHOOK_ALLOW_PRIVATE",
                                    "true",
                                    "ONRUSH_RATE_BURST",
                                    "10000",
                                    "ONRUSH_FCM_CREDENTIALS",
                                    fcm.keyFile().toString(),
                                    "ONRUSH_FCM_URL",
                                    fcm.url()))
                    .api();
            JdbcClient sql = lab.stores().sql("mysql");
            var store = new Store(lab, api, endpoint);
            store.growTo(1);
            System.out.println("Warming up.");
            survey(api, endpoint, sql, 0);
            System.out.println("Measuring.");
            Meter small = survey(api, endpoint, sql, 1);
            store.growTo(10);
            report(small, survey(api, endpoint, sql, 2));
        }
    }

    private static Meter survey(Api api, Receiver endpoint, JdbcClient sql, int round) {
        var meter = new Meter(sql);
        List<Tour> tours = IntStream.range(round * TOURS, (round + 1) * TOURS)
                .mapToObj(number -> new Tour(api, meter, endpoint, number))
                .toList();
        tours.forEach(Tour::walk);
        tours.getLast().finish();
        return meter;
    }

    private static void report(Meter small, Meter large) {
        var table = new Table(
                "Median of %d calls, one at a time".formatted(TOURS) + " ".repeat(30),
                "ms",
                "ms at 10×",
                "Rows",
                "Rows at 10×");
        for (String route : small.routes()) {
            table.row(
                    route,
                    small.median(route, Meter.Sample::time),
                    large.median(route, Meter.Sample::time),
                    small.median(route, Meter.Sample::rows),
                    large.median(route, Meter.Sample::rows));
        }
        System.out.printf(
                "%nFailed calls: %s%nFailed calls at 10×: %s%nOperations that were not called: %s%n",
                small.failures(), large.failures(), uncalled(small.routes()));
    }

    private static List<String> uncalled(Set<String> routes) {
        Set<String> called = routes.stream()
                .map(route -> route.replaceFirst("(\\?| \\().*", ""))
                .collect(toSet());
        return new YAMLMapper()
                .readTree(Checkout.resolve("docs/openapi.yaml"))
                .path("paths")
                .propertyStream()
                .flatMap(path -> path.getValue()
                        .propertyStream()
                        .filter(method -> method.getValue().has("responses"))
                        .map(method -> method.getKey().toUpperCase(Locale.ROOT) + " " + path.getKey()))
                .filter(operation -> !called.contains(operation))
                .toList();
    }
}
