package dev.onrush.bench.whole;

import dev.onrush.bench.lab.Lab;
import dev.onrush.bench.lab.Scenario;
import dev.onrush.bench.lab.Table;
import dev.onrush.bench.load.Bodies;
import dev.onrush.bench.load.Load;
import dev.onrush.bench.load.Requests;
import dev.onrush.bench.load.Results;
import dev.onrush.stack.JavaProgram;
import dev.onrush.stack.Part;
import dev.onrush.stack.Stack;
import dev.onrush.stack.client.Api;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

final class MemoryScenario implements Scenario {
    private static final int USERS = 100_000;
    /** Long enough for closed connections to fill the gateway's heap once, which tells garbage from a leak. */
    private static final int MINUTES = 15;

    private static final Load LOAD = Load.overwhelming(40_000, Duration.ofMinutes(1));
    private static final int[] SERVED = {200, 201, 202, 409};

    @Override
    public String name() {
        return "memory";
    }

    @Override
    public String summary() {
        return "resident memory through 15 minutes of 40,000 claims, joins, views and likes a second";
    }

    @Override
    public void run(Lab lab) {
        Stack stack = lab.startWhole();
        Api api = stack.api();
        List<Part> programs =
                stack.parts().stream().filter(JavaProgram.class::isInstance).toList();
        List<String> users = Requests.users(api, USERS);
        var table = new Table(Stream.of(
                        Stream.of("MB after minute", "Served/s", "503/s", "Failed", "Dropped"),
                        programs.stream().map(part -> part.name().replace("-service", "")),
                        Stream.of("All"))
                .flatMap(cells -> cells)
                .toArray(String[]::new));
        for (int minute = 1; minute <= MINUTES; minute++) {
            Results results = LOAD.offer(api.url(), rush(api, "minute-" + minute, users));
            List<Long> megabytes = programs.stream().map(Lab::residentMegabytes).toList();
            List<Object> row = new ArrayList<>(List.of(
                    minute,
                    results.perSecond(SERVED),
                    results.perSecond(503),
                    results.failed(SERVED) - results.count(503),
                    results.dropped()));
            row.addAll(megabytes);
            row.add(megabytes.stream().mapToLong(Long::longValue).sum());
            table.row(row.toArray());
        }
    }

    /** A new campaign, room and hundred items, and one request to each service from every user. */
    private static List<byte[]> rush(Api api, String id, List<String> users) {
        api.key().put("/v1/campaigns/" + id, Bodies.campaign(20_000)).expect(201);
        api.key().put("/v1/rooms/" + id, Bodies.room(false)).expect(201);
        return Requests.prepare(4 * USERS, n -> {
            String user = users.get(n / 4);
            String item = id + "-" + n / 4 % 100;
            return switch (n % 4) {
                case 0 -> Requests.of("POST", "/v1/campaigns/" + id + "/claims", "", user);
                case 1 -> Requests.of("PUT", "/v1/rooms/" + id + "/place", "", user);
                case 2 -> Requests.of("POST", "/v1/items/" + item + "/views", "", user);
                default -> Requests.of("PUT", "/v1/likes/" + item, "", user);
            };
        });
    }
}
