package dev.onrush.notification.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.onrush.stack.Unchecked;
import dev.onrush.testkit.Eventually;
import dev.onrush.testkit.ShopEvents;
import dev.onrush.testkit.Statements;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WindowTest extends WindowSteps {

    @Test
    void aBurstBecomesOneNotificationAfterTheWindow() {
        save(item);
        like(item, "Mina", "Joon");
        like(item, IntStream.range(0, 41).mapToObj(n -> "fan-" + n).toArray(String[]::new));
        pass(WINDOW.minusMinutes(2));
        first.bean(DueWindows.class).closeDue();
        assertThat(inbox()).isEmpty();

        like(item, "late");
        flushAfter(Duration.ofMinutes(2), item);

        assertThat(inbox("text")).containsExactly("Someone and 43 others liked Blue mug");
        assertThat(actors()).containsExactly("Mina Joon fan-0");
        assertThat(inbox("item")).containsExactly(item);
    }

    @ParameterizedTest
    @ValueSource(ints = {Likers.SMALL_WINDOW, Likers.SMALL_WINDOW + 1})
    void aWindowOfAnySizeLeavesOutEarlierOwnAndWithdrawnLikes(int likes) {
        save(item);
        announce(item, "earlier");
        like(item, owner);
        like(item, IntStream.range(1, likes).mapToObj(n -> "fan-" + n).toArray(String[]::new));
        unlike("fan-2", likes);

        flushAfter(WINDOW, item);

        assertThat(actors()).containsExactly("fan-1 fan-3 fan-4", "earlier");
        assertThat(inbox("count")).containsExactly(String.valueOf(likes - 2), "1");
    }

    @Test
    void twoFirstLikesAtOnceAreOneNotification() {
        save(item);
        Unchecked.inParallel(
                List.of(0, 1),
                n -> replicas.get(n)
                        .user("fan-" + n)
                        .put("/v1/likes/" + item, "")
                        .expect(202));
        awaitCount(item, 2);

        flushAfter(WINDOW, item);

        assertThat(inbox("count")).containsExactly("2");
    }

    @Test
    void twoItemsOfOneOwnerAreTwoNotifications() {
        List<String> items = List.of(item, item + "-b");
        items.forEach(this::save);
        items.forEach(each -> like(each, "mina"));

        flushAfter(WINDOW, item, item + "-b");

        assertThat(inbox("item")).containsExactlyInAnyOrderElementsOf(items);
    }

    @Test
    void ownAndWithdrawnLikesSendNothing() {
        save(item);
        like(item, owner, "mina");
        unlike("mina", 1);

        flushAfter(WINDOW, item);

        assertThat(inbox()).isEmpty();
    }

    @Test
    void aLikerIsAnnouncedOnceEver() {
        save(item);
        like(item, "mina", "joon");
        unlike("joon", 1);
        flushAfter(WINDOW, item);
        unlike("mina", 0);

        like(item, "mina", "joon", owner);
        flushAfter(WINDOW, item);

        assertThat(actors()).containsExactly("joon", "mina");
    }

    @Test
    void whatArrivesDuringAFlushWaitsForTheNextWindow() throws Exception {
        save(item);
        like(item, "mina");
        try (var _ = stores.holdLocks(SCHEMA, "INSERT INTO inbox (user_id) VALUES ('" + owner + "')")) {
            pass(WINDOW);
            Statements.awaitRunning(sql, "INSERT INTO inbox%" + owner);
            stores.send(List.of(
                    ShopEvents.like(item, "mina", false),
                    ShopEvents.like(item, "joon", true),
                    ShopEvents.like(item, "sora", true)));
            Statements.awaitRunning(sql, "SELECT id, likes%" + item);
        }
        awaitCount(item, 2);

        flushAfter(WINDOW, item);

        // If the stalled flush gave up on its lock, the unlike came first.
        assertThat(actors()).isIn(List.of("joon sora", "mina"), List.of("joon sora"));
    }

    @Test
    void countsAddUpThroughFlushesRepeatsAndRedisWipes() {
        List<String> items = IntStream.range(0, 8).mapToObj(n -> item + "-" + n).toList();
        items.forEach(this::save);
        var random = new Random(6);
        Set<List<String>> distinct = new HashSet<>();

        for (int round = 0; round < 12; round++) {
            List<List<String>> likes = Stream.generate(
                            () -> List.of(items.get(random.nextInt(8)), "fan-" + random.nextInt(300)))
                    .limit(250)
                    .toList();
            distinct.addAll(likes);
            stores.send(likes.stream()
                    .map(like -> ShopEvents.like(like.getFirst(), like.getLast(), true))
                    .toList());
            pass(WINDOW);
            stores.wipeRedis();
            replicas.get(round % 2).bean(DueWindows.class).closeDue();
        }
        items.forEach(each -> awaitCount(
                each, distinct.stream().filter(like -> like.contains(each)).count()));
        flushAfter(WINDOW, items.toArray(String[]::new));

        assertThat(inbox("count").stream().mapToInt(Integer::parseInt).sum()).isEqualTo(distinct.size());
    }

    @Test
    void anUnknownItemIsWaitedForADayAndNoLonger() {
        String never = item + "-never";
        like(item, "mina");
        like(never, "mina");
        pass(Duration.ofHours(23));
        Eventually.holds(() -> assertThat(count("due_at > closes_at", item)).isOne());

        save(item);
        flushAfter(Duration.ZERO, item);
        flushAfter(Duration.ofHours(2), never);
        save(never);
        flushAfter(WINDOW, never);

        assertThat(inbox("item")).containsExactly(item);
    }

    @Test
    void theOwnerIsWhoeverOwnsTheItemAtTheFlush() {
        String deleted = item + "-deleted";
        stores.send(List.of(ShopEvents.itemSaved(item, "Old name", "seller-" + item)));
        save(deleted);
        like(item, "mina");
        like(deleted, "mina");
        save(item);
        stores.send(List.of(ShopEvents.of("onrush.item.events", "item.deleted", deleted, Map.of("id", deleted))));
        Eventually.holds(
                () -> assertThat(count("known AND owner IS NULL", deleted)).isOne());

        flushAfter(WINDOW, item, deleted);

        assertThat(inbox("item")).containsExactly(item);
        assertThat(first.user("seller-" + item).get("/v1/notifications").text("unread"))
                .isEqualTo("0");
    }
}
