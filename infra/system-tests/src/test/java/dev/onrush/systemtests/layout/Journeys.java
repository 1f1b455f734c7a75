package dev.onrush.systemtests.layout;

import static org.assertj.core.api.Assertions.assertThat;

import dev.onrush.stack.Unchecked;
import dev.onrush.stack.client.Answer;
import dev.onrush.stack.client.Client;
import dev.onrush.testkit.Eventually;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Function;

/**
 * One shopper's way through each service, which between them use every client of every server.
 *
 * @param shop gives a caller with the API key for a service's short name
 * @param id of the campaign, the room, the show and the item
 */
record Journeys(Function<String, Client> shop, String id) {
    void takeAll() {
        Unchecked.inParallel(
                List.<Runnable>of(this::winAndSpendACoupon, this::queueAndBookASeat, this::rankAnItemAndHearOfALike),
                Runnable::run);
    }

    void winAndSpendACoupon() {
        Client key = shop.apply("coupon");
        patiently(() -> key.put("/v1/campaigns/" + id, """
                {"name": "Sale", "stock": 1000000, "discount": {"percentOff": 20}}"""));
        String code = claim("mina");
        Answer redemption =
                patiently(() -> key.actingFor("mina").put("/v1/coupons/" + code + "/redemptions/order-1", """
                {"amount": 5000, "currency": "USD"}"""));
        assertThat(redemption.text("total")).isEqualTo("4000");
    }

    String claim(String user) {
        return patiently(() -> shop.apply("coupon").actingFor(user).post("/v1/campaigns/" + id + "/claims"))
                .text("code");
    }

    /** Admission needs ShedLock, and a hold needs Redisson. */
    void queueAndBookASeat() {
        Client key = shop.apply("queue");
        patiently(() -> key.put("/v1/rooms/" + id, """
                {"name": "Tour", "admitPerSecond": 100, "maxActive": 1000}"""));
        patiently(() -> key.put("/v1/shows/" + id, """
                {"name": "Night", "room": "%s", "sections": [{"name": "S", "rows": [{"name": "A", "seats": 9}]}]}""".formatted(id)));
        Client mina = key.actingFor("mina");
        String place = "/v1/rooms/" + id + "/place";
        Eventually.holds(() -> assertThat(mina.put(place, "").text("state")).isEqualTo("admitted"));
        Client admitted =
                mina.with("Onrush-Pass", patiently(() -> mina.get(place)).text("pass"));
        String booking = patiently(() ->
                        admitted.with("Idempotency-Key", "k").post("/v1/shows/" + id + "/bookings", "{\"count\": 2}"))
                .text("id");
        assertThat(patiently(() -> key.post("/v1/bookings/" + booking + "/confirm"))
                        .text("state"))
                .isEqualTo("confirmed");
    }

    void rankAnItemAndHearOfALike() {
        Client key = shop.apply("ranking");
        String owner = "owner-" + id;
        patiently(() -> key.put("/v1/items/" + id, "{\"name\": \"Mug\", \"owner\": \"" + owner + "\"}"));
        Instant now = Instant.now();
        patiently(() -> key.post("/v1/views", """
                {"views": [{"item": "%s", "user": "mina", "at": "%s"}]}""".formatted(id, now)));
        Eventually.holds(() -> {
            Answer list = key.get("/v1/rankings/daily?limit=100&date=" + LocalDate.ofInstant(now, ZoneOffset.UTC));
            assertThat(list.text("source")).as("%s", list).isEqualTo("live");
            assertThat(list.json().findValuesAsString("id")).contains(id);
        });

        patiently(() -> shop.apply("notification").actingFor("mina").put("/v1/likes/" + id, ""));
        Eventually.holds(() -> assertThat(shop.apply("notification")
                        .actingFor(owner)
                        .get("/v1/notifications")
                        .json()
                        .findValuesAsString("item"))
                .containsExactly(id));
    }

    /** Repeats for as long as the answer asks for that, as any client should. It must then be a success. */
    private static Answer patiently(Callable<Answer> request) {
        Answer answer = Eventually.settles(request);
        assertThat(answer.status()).as("%s", answer).isBetween(200, 204);
        return answer;
    }
}
