package dev.onrush.systemtests.layout;

import static org.assertj.core.api.Assertions.assertThat;

import dev.onrush.stack.client.Answer;
import dev.onrush.stack.client.Api;
import dev.onrush.stack.client.Client;
import dev.onrush.testkit.Eventually;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;

/** Shoppers who each send one request after another and repeat none, to routes on the link and routes over HTTP. */
final class Traffic {
    private static final int SHOPPERS_PER_ROUTE = 2;
    private static final Duration THINKING = Duration.ofMillis(50);

    private final Api api;
    private final List<Function<Client, Answer>> routes;
    private final AtomicInteger users = new AtomicInteger();
    private final Map<Function<Client, Answer>, Integer> answered = new ConcurrentHashMap<>();
    private final Map<String, Integer> outcomes = new ConcurrentSkipListMap<>();

    Traffic(Api api, List<Function<Client, Answer>> routes) {
        this.api = api;
        this.routes = routes;
    }

    /** How often each status came, and each failure in full. */
    Map<String, Integer> during(Runnable action) {
        var over = new AtomicBoolean();
        try (var shoppers = Executors.newVirtualThreadPerTaskExecutor()) {
            for (int i = 0; i < SHOPPERS_PER_ROUTE; i++) {
                routes.forEach(route -> shoppers.execute(() -> {
                    while (!over.get()) {
                        outcomes.merge(send(route), 1, Integer::sum);
                        answered.merge(route, 1, Integer::sum);
                        LockSupport.parkNanos(THINKING.toNanos());
                    }
                }));
            }
            try {
                action.run();
            } finally {
                over.set(true);
            }
        }
        return outcomes;
    }

    /** Waits until every route has had this many more answers. */
    void awaitMore(int answers) {
        answered.clear();
        Eventually.holds(() -> assertThat(routes).allMatch(route -> answered.getOrDefault(route, 0) >= answers));
    }

    private String send(Function<Client, Answer> route) {
        try {
            Answer answer = route.apply(api.keyFor("shopper-" + users.incrementAndGet()));
            return answer.status() < 300 ? answer.outcome() : answer + " at " + Instant.now();
        } catch (RuntimeException e) {
            return e + " at " + Instant.now();
        }
    }
}
