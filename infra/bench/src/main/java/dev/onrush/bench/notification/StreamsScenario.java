package dev.onrush.bench.notification;

import static org.assertj.core.api.Assertions.assertThat;

import dev.onrush.bench.lab.Lab;
import dev.onrush.bench.lab.Scenario;
import dev.onrush.bench.lab.Table;
import dev.onrush.stack.Part;
import dev.onrush.stack.Stack;
import dev.onrush.stack.client.Api;
import dev.onrush.testkit.EventStream;
import dev.onrush.testkit.Eventually;
import dev.onrush.testkit.ShopEvents;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.apache.kafka.clients.producer.ProducerRecord;

final class StreamsScenario implements Scenario {

    private static final int STREAMS = 5_000;
    private static final int PER_SECOND = 100;

    @Override
    public String name() {
        return "streams";
    }

    @Override
    public String summary() {
        return "memory and delivery time with 5,000 streams open through the gateway";
    }

    @Override
    public void run(Lab lab) {
        Stack stack = lab.start(1, Map.of("ONRUSH_SERVICES", "notification"));
        Api api = stack.api();
        var memory =
                new Table("Open streams", "Service heap MB", "Service RAM MB", "Gateway heap MB", "Gateway RAM MB");
        List<EventStream> streams = new ArrayList<>();
        for (int open : List.of(1, STREAMS)) {
            while (streams.size() < open) {
                streams.add(new EventStream(api.user("user-" + streams.size()), "/v1/notifications/stream"));
            }
            Part service = stack.part("notification-service");
            Part gateway = stack.part("gateway");
            memory.row(
                    open,
                    new Jvm(service).liveMegabytes(),
                    Lab.residentMegabytes(service),
                    new Jvm(gateway).liveMegabytes(),
                    Lab.residentMegabytes(gateway));
        }
        var times = new Table("From Kafka to the reader", "p50 ms", "p99 ms", "Longest ms");
        try (var feeder = new Feeder(lab)) {
            for (String round : List.of("All at once, cold", "All at once, again", "All at once, warm")) {
                report(
                        times,
                        round,
                        streams,
                        () -> feeder.send(IntStream.range(0, STREAMS)
                                .mapToObj(StreamsScenario::coupon)
                                .toList()));
            }
            List<EventStream> some = streams.subList(0, 5 * PER_SECOND);
            report(times, PER_SECOND + " a second", some, () -> {
                long start = System.nanoTime();
                for (int user = 0; user < some.size(); user++) {
                    LockSupport.parkNanos(start + user * 1_000_000_000L / PER_SECOND - System.nanoTime());
                    feeder.send(List.of(coupon(user)));
                }
            });
        }
        streams.forEach(EventStream::close);
    }

    /** The code is the time of sending. */
    private static ProducerRecord<String, String> coupon(int user) {
        return ShopEvents.couponIssued("user-" + user, Instant.now().toString());
    }

    private static void report(Table table, String name, List<EventStream> streams, Runnable oneForEach) {
        long next = streams.getFirst().lastId() + 1;
        oneForEach.run();
        Eventually.holds(() -> assertThat(streams.stream()
                        .filter(stream -> stream.lastId() < next)
                        .count())
                .isZero());
        assertThat(streams).allMatch(stream -> stream.events().size() == next);
        List<Duration> times = streams.stream()
                .map(stream -> stream.events().getLast())
                .map(event ->
                        Duration.between(Instant.parse(event.data().path("code").asString()), event.receivedAt()))
                .sorted()
                .toList();
        table.row(name, times.get(times.size() / 2), times.get(times.size() * 99 / 100), times.getLast());
    }
}
