package dev.onrush.bench.whole;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.onrush.bench.lab.Lab;
import dev.onrush.bench.load.Bodies;
import dev.onrush.bench.load.Bursts;
import dev.onrush.bench.load.Requests;
import dev.onrush.stack.Checkout;
import dev.onrush.stack.client.Api;
import dev.onrush.testkit.Eventually;
import dev.onrush.testkit.Receiver;
import dev.onrush.testkit.ShopEvents;
import java.time.Duration;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;

/** A shop's data in every service, made through the API. Things named "big" and the user "regular" grow with it. */
final class Store {
    private final Lab lab;
    private final Api api;
    private final String key;
    private int size;

    Store(Lab lab, Api api, Receiver endpoint) {
        this.lab = lab;
        this.api = api;
        key = Requests.bearer(api.apiKey());
        api.key().put("/v1/campaigns/big", Bodies.campaign(1_000_000)).expect(201);
        api.key().put("/v1/rooms/big", Bodies.room(true)).expect(201);
        api.key().put("/v1/shows/big", Bodies.show(100)).expect(201);
        api.key()
                .put("/v1/webhooks/big", Bodies.webhook(endpoint, "booking.held"))
                .expect(201);
    }

    /** Each unit of size is 100 campaigns, rooms, shows, bans and dead letters, 500 bookings, and 10,000 coupons, visitors, items, views and likes. */
    void growTo(int wanted) {
        long start = System.nanoTime();
        add(wanted, 100, n -> Requests.of("PUT", "/v1/campaigns/c" + n, Bodies.campaign(100), key));
        add(wanted, 100, n -> Requests.of("PUT", "/v1/rooms/r" + n, Bodies.room(false), key));
        add(wanted, 100, n -> Requests.of("PUT", "/v1/shows/s" + n, Bodies.show(1), key));
        add(wanted, 100, n -> Requests.of("PUT", "/v1/items", Bodies.items(100 * n), key));
        add(wanted, 100, n -> Requests.of("POST", "/v1/views", Bodies.views(100 * n), key));
        add(wanted, 100, n -> Requests.of("POST", "/v1/campaigns/c" + n + "/claims", "", key, "Onrush-User: regular"));
        add(wanted, 100, n -> Requests.of("PUT", "/v1/likes/item-" + n, "", key, "Onrush-User: regular"));
        add(wanted, 100, n -> Requests.of("PUT", "/v1/rooms/big/visitors/b" + n, "{\"standing\": \"banned\"}", key));
        add(
                wanted,
                500,
                n -> Requests.of(
                        "POST",
                        "/v1/shows/big/bookings",
                        "{\"count\": 1}",
                        key,
                        "Onrush-User: u" + n,
                        "Idempotency-Key: 1"));
        add(wanted, 10_000, n -> Requests.of("POST", "/v1/campaigns/big/claims", "", key, "Onrush-User: u" + n));
        add(wanted, 10_000, n -> Requests.of("PUT", "/v1/rooms/big/place", "", key, "Onrush-User: u" + n));
        add(wanted, 10_000, n -> Requests.of("PUT", "/v1/likes/item-0", "", key, "Onrush-User: u" + n));
        lab.stores()
                .send(IntStream.range(100 * size, 100 * wanted)
                        .mapToObj(_ -> ShopEvents.of("onrush.views", "item.viewed", "item-0", "broken"))
                        .toList());
        size = wanted;
        Eventually.holdsWithin(
                Duration.ofMinutes(5),
                () -> Checkout.services().forEach(service -> {
                    JsonNode status = api.key().get("/v1/status/" + service).json();
                    assertThat(status.findValues("lag")).allMatch(lag -> lag.asLong() == 0);
                    assertThat(status.path("outboxDepth").asLong(-1)).isZero();
                }));
        System.out.printf(
                "The store grew to %d× in %d s.%n",
                wanted, Duration.ofNanos(System.nanoTime() - start).toSeconds());
    }

    private void add(int wanted, int each, IntFunction<byte[]> request) {
        List<byte[]> requests = Requests.prepare((wanted - size) * each, n -> request.apply(size * each + n));
        long failed = Bursts.offer(api.url(), requests, each / 100 + 3).failed(200, 201, 202);
        if (failed > 0) {
            System.out.printf(
                    "%,d of %,d requests like this one failed: %s%n",
                    failed, requests.size(), new String(requests.getFirst(), UTF_8).split("\r", 2)[0]);
        }
    }
}
