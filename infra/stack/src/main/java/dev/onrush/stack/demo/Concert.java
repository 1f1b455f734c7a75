package dev.onrush.stack.demo;

import static dev.onrush.stack.demo.Crowd.check;
import static dev.onrush.stack.demo.Crowd.granted;
import static dev.onrush.stack.demo.Crowd.until;

import dev.onrush.stack.Unchecked;
import dev.onrush.stack.client.Answer;
import dev.onrush.stack.client.Api;
import dev.onrush.stack.client.Client;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import tools.jackson.databind.JsonNode;

/** Fans queue in a waiting room, and each books two seats when their turn comes. */
final class Concert {
    private static final int FANS = 40;
    private static final int PER_SECOND = 10;
    private static final int SEATS_EACH = 2;

    private final Crowd crowd;
    private final Api api;
    private final String room;
    private final String show;
    private final List<String> sold = new ArrayList<>();

    Concert(Crowd crowd) {
        this.crowd = crowd;
        this.api = crowd.api();
        this.room = "/v1/rooms/" + crowd.id();
        this.show = "/v1/shows/" + crowd.id();
    }

    void run() {
        crowd.heading("Waiting room and seats: %d fans, let in at %d a second".formatted(FANS, PER_SECOND));
        granted(() -> api.key().put(room, """
                {"name": "Demo concert", "admitPerSecond": %d, "maxActive": 20, "allowGuests": true}""".formatted(PER_SECOND)));
        granted(() -> api.key().put(show, """
                {"name": "Demo concert", "room": "%s", "sections": [
                  {"name": "Stalls", "rows": [{"name": "A", "seats": 18}, {"name": "B", "seats": 20}, {"name": "C", "seats": 22}]},
                  {"name": "Circle", "rows": [{"name": "A", "seats": 24}, {"name": "B", "seats": 24}]}]}""".formatted(crowd.id())));

        Unchecked.inParallel(crowd.shoppers(FANS), this::queueAndBook);

        check(Set.copyOf(sold).size() == FANS * SEATS_EACH, "each fan would get seats of their own");
        Answer seats = until(
                () -> api.anyone().get(show + "/seats"),
                map -> map.path("booked").asInt() == sold.size());
        crowd.say("%s seats are booked, none twice, and %s are free"
                .formatted(seats.text("booked"), seats.text("available")));
    }

    private void queueAndBook(String fan) {
        Client browser = api.user(fan);
        granted(() -> browser.put(room + "/place", ""));
        String pass = until(() -> browser.get(room + "/place"), place -> place.has("pass"))
                .text("pass");
        Answer hold = granted(() -> browser.with("Onrush-Pass", pass)
                .with("Idempotency-Key", crowd.id())
                .post(show + "/bookings", "{\"count\": " + SEATS_EACH + "}"));
        Answer booking = granted(() -> api.key().post("/v1/bookings/" + hold.text("id") + "/confirm"));
        tally(
                fan,
                booking.json()
                        .path("seats")
                        .valueStream()
                        .map(JsonNode::asString)
                        .toList());
    }

    private synchronized void tally(String fan, List<String> seats) {
        sold.addAll(seats);
        int served = sold.size() / SEATS_EACH;
        if (served % PER_SECOND == 0) {
            crowd.say("%3d served: %s has %s".formatted(served, fan, String.join(" and ", seats)));
        }
    }
}
