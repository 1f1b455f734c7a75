package dev.onrush.stack.demo;

import static dev.onrush.stack.demo.Crowd.granted;
import static dev.onrush.stack.demo.Crowd.until;

import dev.onrush.stack.Unchecked;
import dev.onrush.stack.client.Answer;
import java.time.Instant;
import java.util.List;
import java.util.function.Supplier;

/** Shoppers view and like a few items. Every run uses the same items, so their scores add up. */
record ShopWindow(Crowd crowd) {
    private static final String OWNER = "demo-seller";
    private static final Item FAVOURITE = new Item("demo-boots", "Winter boots", 40);
    private static final List<Item> ITEMS = List.of(
            FAVOURITE,
            new Item("demo-scarf", "Wool scarf", 28),
            new Item("demo-mug", "Blue mug", 19),
            new Item("demo-lamp", "Reading lamp", 12),
            new Item("demo-tote", "Canvas tote", 5));
    private static final int LIKES = 25;

    private record Item(String id, String name, int viewers) {}

    void browse() {
        crowd.heading("Rankings: shoppers view %d items".formatted(ITEMS.size()));
        ITEMS.forEach(this::save);
        ITEMS.reversed().forEach(this::view);
        until(this::freshScore, score -> score.path("score").asInt() >= FAVOURITE.viewers());
        granted(() -> crowd.api().anyone().get("/v1/rankings/daily?limit=" + ITEMS.size()))
                .json()
                .path("items")
                .forEach(item -> crowd.say("%d. %-14s %4d points"
                        .formatted(
                                item.path("rank").asInt(),
                                item.path("name").asString(),
                                item.path("score").asLong())));
    }

    void like() {
        crowd.heading("Likes: %d shoppers like %s, twice each".formatted(LIKES, FAVOURITE.name()));
        String likes = "/v1/likes/" + FAVOURITE.id();
        Supplier<Answer> count = () -> crowd.api().keyFor(OWNER).get(likes);
        long before = granted(count).json().path("count").asLong();
        for (int round = 0; round < 2; round++) {
            Unchecked.inParallel(
                    crowd.shoppers(LIKES),
                    shopper -> granted(() -> crowd.api().user(shopper).put(likes, "")));
        }
        Answer after = until(count, answer -> answer.path("count").asLong() >= before + LIKES);
        crowd.say("The count goes from %d to %s".formatted(before, after.text("count")));
        crowd.say(OWNER + " gets one notification for them all, once ONRUSH_LIKE_WINDOW has passed");
    }

    /** A change to an item drops the cached scores, and viewing again only counts if the day has just changed. */
    private Answer freshScore() {
        view(FAVOURITE);
        save(FAVOURITE);
        return crowd.api().key().get("/v1/rankings/daily/items/" + FAVOURITE.id());
    }

    private void save(Item item) {
        granted(() ->
                crowd.api().key().put("/v1/items/" + item.id(), """
                {"name": "%s", "owner": "%s", "attributes": {"savedAt": "%s"}}""".formatted(item.name(), OWNER, Instant.now())));
    }

    private void view(Item item) {
        Unchecked.inParallel(
                crowd.shoppers(item.viewers()),
                shopper -> granted(() -> crowd.api().user(shopper).post("/v1/items/" + item.id() + "/views")));
    }
}
