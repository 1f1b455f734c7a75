package dev.onrush.bench.notification;

import static org.assertj.core.api.Assertions.assertThat;

import dev.onrush.bench.lab.Lab;
import dev.onrush.bench.lab.Scenario;
import dev.onrush.bench.lab.Table;
import dev.onrush.stack.Stack;
import dev.onrush.testkit.Eventually;
import dev.onrush.testkit.ShopEvents;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.springframework.jdbc.core.simple.JdbcClient;

final class WindowsScenario implements Scenario {

    private static final Duration WINDOW = Duration.ofSeconds(15);

    @Override
    public String name() {
        return "windows";
    }

    @Override
    public String summary() {
        return "threads and lateness with one open window and with 100,000";
    }

    @Override
    public void run(Lab lab) {
        Stack stack = lab.start(1, Map.of("ONRUSH_SERVICES", "notification", "ONRUSH_LIKE_WINDOW", WINDOW.toString()));
        var jvm = new Jvm(stack.part("notification-service"));
        JdbcClient sql = lab.stores().sql("onrush_notification");
        var table = new Table("Open windows", "Threads", "Live heap MB", "Opened within ms", "Last one late ms");
        try (var feeder = new Feeder(lab)) {
            feeder.send(IntStream.range(0, 100_000)
                    .mapToObj(n -> ShopEvents.itemSaved(Spread.WIDE.item(n), "Item " + n, "owner-" + n))
                    .toList());
            await(sql, "SELECT COUNT(*) FROM item", 100_000);
            int notifications = 0;
            for (int windows : List.of(1, 100_000)) {
                feeder.send(IntStream.range(0, windows)
                        .mapToObj(n -> ShopEvents.like(Spread.WIDE.item(n), "fan-" + windows, true))
                        .toList());
                await(sql, "SELECT COUNT(*) FROM item WHERE due_at IS NOT NULL", windows);
                Instant first = time(sql, "SELECT MIN(due_at) FROM item");
                Instant last = time(sql, "SELECT MAX(due_at) FROM item");
                long threads = jvm.threads();
                long heap = jvm.liveMegabytes();
                // From the latest end of the index, so that asking does not walk through the windows that have closed.
                await(sql, "SELECT MAX(due_at) IS NOT NULL FROM item", 0);
                Duration late = Duration.between(last, Instant.now());
                notifications += windows;
                await(sql, "SELECT COUNT(*) FROM notification", notifications);
                table.row(windows, threads, heap, Duration.between(first, last), late);
            }
        }
    }

    private static void await(JdbcClient sql, String count, int expected) {
        Eventually.holdsWithin(
                Duration.ofMinutes(2),
                () -> assertThat(sql.sql(count).query(Integer.class).single())
                        .as(count)
                        .isEqualTo(expected));
    }

    private static Instant time(JdbcClient sql, String query) {
        return LocalDateTime.parse(sql.sql(query).query(String.class).single().replace(' ', 'T'))
                .toInstant(ZoneOffset.UTC);
    }
}
