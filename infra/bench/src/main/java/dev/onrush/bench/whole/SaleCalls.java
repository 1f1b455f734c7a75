package dev.onrush.bench.whole;

import static org.awaitility.Awaitility.await;

import dev.onrush.bench.load.Bodies;
import dev.onrush.stack.client.Api;
import dev.onrush.stack.client.Client;
import java.time.Duration;
import org.awaitility.core.ConditionTimeoutException;

/** A tour's calls of campaigns, rooms and shows. */
final class SaleCalls {
    private static final String MONEY = "{\"amount\": 5000, \"currency\": \"USD\"}";
    private static final String RENAMING = "{\"name\": \"Renamed\"}";

    private final Api api;
    private final Meter meter;
    private final Client key;
    private final Client user;
    private final String id;

    /** The start of the names of the seats in a row of the tour's own, behind those that the store has taken. */
    private final String row;

    SaleCalls(Tour tour) {
        api = tour.api();
        meter = tour.meter();
        key = tour.key();
        user = tour.user();
        id = tour.id();
        row = "S-" + (99 - tour.number()) + "-";
    }

    void make() {
        campaigns();
        coupons();
        rooms();
        places();
        shows();
        bookings();
    }

    private void campaigns() {
        meter.call(key, "PUT /v1/campaigns/{id}", Bodies.campaign(1), id);
        meter.call(key.with("Content-Type", "text/csv"), "POST /v1/campaigns/{id}/rewards", "code\nGIFT-1\n", id);
        meter.call(key, "PATCH /v1/campaigns/{id}", RENAMING, id);
        meter.call(key, "PATCH /v1/campaigns/{id} (emergency stop)", "{\"paused\": true}", id);
        meter.call(key, "DELETE /v1/campaigns/{id}", "", id);
        meter.get(key, "/v1/campaigns");
        meter.get(key, "/v1/campaigns?q=c99");
        meter.get(user, "/v1/campaigns/{id}", "big");
        meter.get(key, "/v1/campaigns/{id}/audit", "big");
        meter.get(key, "/v1/campaigns/{id}/stats", "big");
        meter.get(key, "/v1/campaigns/{id}/coupons", "big");
        meter.get(key, "/v1/campaigns/{id}/coupons?user=u7", "big");
        meter.get(key, "/v1/campaigns/{id}/coupons?state=held", "big");
    }

    private void coupons() {
        String code = meter.call(user, "POST /v1/campaigns/{id}/claims", "", "big")
                .path("code")
                .asString("");
        meter.get(user, "/v1/campaigns/{id}/claim", "big");
        meter.get(api.user("regular"), "/v1/coupons");
        meter.get(user, "/v1/coupons/{code}", code);
        meter.call(user, "POST /v1/coupons/{code}/quote", MONEY, code);
        meter.call(api.keyFor(id), "PUT /v1/coupons/{code}/redemptions/{order}", MONEY, code, id);
        meter.call(key, "PATCH /v1/coupons/{code}/redemptions/{order}", "{\"amount\": 7000}", code, id);
        meter.call(key, "DELETE /v1/coupons/{code}/redemptions/{order}", "", code, id);
        meter.call(key, "POST /v1/coupons/{code}/revoke", "", code);
    }

    private void rooms() {
        meter.call(key, "PUT /v1/rooms/{id}", Bodies.room(false), id);
        meter.call(key, "PATCH /v1/rooms/{id}", RENAMING, id);
        meter.call(key, "DELETE /v1/rooms/{id}", "", id);
        meter.get(key, "/v1/rooms");
        meter.get(key, "/v1/rooms?q=r99");
        meter.get(user, "/v1/rooms/{id}", "big");
    }

    private void places() {
        meter.call(user, "PUT /v1/rooms/{id}/place", "", "big");
        meter.get(user, "/v1/rooms/{id}/place", "big");
        meter.get(api.keyFor(id), "/v1/places");
        meter.call(key, "PUT /v1/rooms/{id}/visitors/{user}", "{\"standing\": \"next\"}", "big", id);
        meter.get(key, "/v1/rooms/{id}/visitors/{user}", "big", id);
        meter.get(key, "/v1/rooms/{id}/visitors", "big");
        meter.call(key, "DELETE /v1/rooms/{id}/visitors/{user}", "", "big", id);
        meter.call(user, "DELETE /v1/rooms/{id}/place", "", "big");
        meter.get(api.anyone().with("Onrush-Pass", passOf("r0")), "/v1/rooms/{id}/check", "r0");
    }

    private String passOf(String room) {
        try {
            return await().atMost(Duration.ofSeconds(5))
                    .pollDelay(Duration.ZERO)
                    .pollInterval(Duration.ofMillis(100))
                    .ignoreExceptions()
                    .until(
                            () -> api.keyFor("visitor")
                                    .put("/v1/rooms/" + room + "/place", "")
                                    .text("pass"),
                            pass -> !pass.isEmpty());
        } catch (ConditionTimeoutException _) {
            return "none";
        }
    }

    private void shows() {
        meter.call(key, "PUT /v1/shows/{id}", Bodies.show(1), id);
        meter.call(key, "PATCH /v1/shows/{id}", RENAMING, id);
        meter.call(key, "POST /v1/shows/{id}/cancel", "", id);
        meter.get(key, "/v1/shows");
        meter.get(key, "/v1/shows?q=s99");
        meter.get(user, "/v1/shows/{id}", "big");
        meter.get(user, "/v1/shows/{id}/seats", "big");
        meter.get(user, "/v1/shows/{id}/layout", "big");
        meter.get(user, "/v1/shows/{id}/map", "big");
    }

    private void bookings() {
        meter.call(
                user.with("Idempotency-Key", "best"),
                "POST /v1/shows/{id}/bookings (best seats)",
                "{\"count\": 2}",
                "big");
        String seats = "{\"seats\": [\"%s1\", \"%s2\"]}".formatted(row, row);
        String booking = meter.call(user.with("Idempotency-Key", "named"), "POST /v1/shows/{id}/bookings", seats, "big")
                .path("id")
                .asString("");
        meter.get(key, "/v1/bookings");
        meter.get(key, "/v1/bookings?user=u7");
        meter.get(key, "/v1/bookings?show=big&seat=S-0-7");
        meter.get(user, "/v1/bookings/{id}", booking);
        meter.call(key, "POST /v1/bookings/{id}/checkout", "{\"holdFor\": \"PT5M\"}", booking);
        meter.call(key, "POST /v1/bookings/{id}/confirm", "", booking);
        meter.call(
                key,
                "POST /v1/bookings/{id}/move",
                "{\"from\": [\"%s1\"], \"to\": [\"%s3\"]}".formatted(row, row),
                booking);
        meter.call(key, "POST /v1/bookings/{id}/cancel", "", booking);
    }
}
