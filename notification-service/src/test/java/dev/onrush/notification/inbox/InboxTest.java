package dev.onrush.notification.inbox;

import static org.assertj.core.api.Assertions.assertThat;

import dev.onrush.notification.NotificationTest;
import dev.onrush.stack.client.Answer;
import dev.onrush.stack.client.Client;
import dev.onrush.testkit.Eventually;
import dev.onrush.testkit.ShopEvents;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InboxTest extends NotificationTest {

    private static final String PATH = "/v1/notifications";

    private final Client user = first.user(owner);

    @Test
    void pagesGoFromNewestToOldest() {
        fillInbox(5);

        Answer newest = user.get(PATH + "?limit=3");
        Answer rest = user.get(PATH + "?limit=3&cursor=" + newest.text("nextCursor"));

        assertThat(newest.json().findValuesAsString("id")).containsExactly("5", "4", "3");
        assertThat(rest.json().findValuesAsString("id")).containsExactly("2", "1");
        assertThat(List.of(rest.text("nextCursor"), rest.text("unread"))).containsExactly("", "5");
    }

    @Test
    void unreadAgreesWithTheListAndMarksTouchNoOtherUser() {
        fillInbox(4);

        first.user("another").post(PATH + "/read", "{\"ids\": [2]}").expect(204);
        first.user("another").post(PATH + "/read", "{\"all\": true}").expect(204);
        user.post(PATH + "/read", "{\"ids\": []}").expect(204);
        user.post(PATH + "/read", "{\"ids\": [1, 3, 3, 99]}").expect(204);
        assertThat(inbox("read")).containsExactly("false", "true", "false", "true");
        assertThat(user.get(PATH).text("unread")).isEqualTo("2");

        user.post(PATH + "/read", "{\"all\": true}").expect(204);
        assertThat(inbox("read")).containsOnly("true");
        assertThat(user.get(PATH).text("unread")).isEqualTo("0");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{}",
                "{\"all\": false}",
                "{\"ids\": [1], \"all\": true}",
                "{\"ids\": [null]}",
                "{\"ids\": [1.5]}",
                "{\"ids\": 1}"
            })
    void unclearMarksAreRefused(String body) {
        assertThat(user.post(PATH + "/read", body).expect(400).text("field")).startsWith("ids");
    }

    @Test
    void eachServiceEventIsOneNotificationHoweverOftenItComes() {
        var coupon = ShopEvents.couponIssued(owner, "K7M2");
        List<ProducerRecord<String, String>> bookings = List.of(
                booking("booking.held", "S-A-1"),
                booking("booking.expired", "S-A-1"),
                booking("booking.confirmed", "S-A-2", "S-A-3"));
        stores.send(List.of(coupon, coupon));
        stores.send(bookings);
        Eventually.holds(() -> assertThat(inbox()).hasSize(3));

        stores.send(bookings);
        stores.send(List.of(coupon, ShopEvents.couponIssued(owner, "K7M2"), booking("booking.confirmed", "S-B-9")));

        Eventually.holds(() -> assertThat(inbox("text"))
                .containsExactlyInAnyOrder(
                        "You got a coupon: K7M2",
                        "You got a coupon: K7M2",
                        "Your hold on seat S-A-1 for gala has expired",
                        "Your seats S-A-2, S-A-3 for gala are booked",
                        "Your seat S-B-9 for gala is booked"));
        assertThat(inbox("type")).containsOnly("coupon_issued", "booking_confirmed", "booking_expired");
    }

    @Test
    void aBuyerIsToldByTheShowsNameWhatTheShopDidAndNotWhatTheyDid() {
        stores.send(List.of(
                booking("booking.cancelled", "S-A-1"),
                namedBooking("booking.cancelled", Map.of("cancellation", "by_buyer")),
                namedBooking("booking.confirmed", Map.of()),
                namedBooking("booking.changed", Map.of("seats", List.of("S-B-1"))),
                namedBooking("booking.cancelled", Map.of("cancellation", "by_shop")),
                namedBooking("booking.cancelled", Map.of("cancellation", "show_cancelled"))));

        Eventually.holds(() -> assertThat(inbox("type"))
                .containsExactly("show_cancelled", "booking_cancelled", "booking_changed", "booking_confirmed"));
        assertThat(inbox("text"))
                .containsExactly(
                        "Spring Gala has been called off, and your booking is cancelled",
                        "Your booking of seats S-A-1, S-A-2 for Spring Gala has been cancelled",
                        "Your booking for Spring Gala has changed, and you now have seat S-B-1",
                        "Your seats S-A-1, S-A-2 for Spring Gala are booked");
        assertThat(user.with("Accept-Language", "ko").get(PATH).json().findValuesAsString("text"))
                .allMatch(text -> text.startsWith("Spring Gala") && text.endsWith("되었습니다"));
    }

    @Test
    void theTextFollowsTheReadersLanguage() {
        fillInbox(1);

        Answer korean = user.with("Accept-Language", "ko-KR,ko;q=0.9,en;q=0.8").get(PATH);

        assertThat(korean.json().at("/data/0/text").asString()).startsWith("쿠폰이 발급되었습니다");
        assertThat(korean.header("Content-Language")).isEqualTo("ko");
    }

    @Test
    void oldNotificationsArePurgedAndTheirIdsNeverReturn() {
        fillInbox(2);
        pass(Duration.ofDays(29));
        first.bean(Inbox.class).purge();
        assertThat(inbox()).hasSize(2);

        pass(Duration.ofDays(2));
        Eventually.holds(() -> assertThat(inbox()).isEmpty());
        pass(Duration.ofDays(-31));
        // A purge that began before the clocks went back could take the new one too, so its id is read elsewhere.
        sendCoupons(1);

        Eventually.holds(() ->
                assertThat(first.bean(Inbox.class).lastIds(List.of(owner))).containsEntry(owner, 3L));
    }

    @Test
    void aRepeatTakesNoId() {
        var content = new Content.CouponIssued("sale", "K7M2");
        var repeated = new NewNotification(owner, UUID.randomUUID(), content);
        var unique = new NewNotification(owner, null, content);

        first.bean(InboxWriter.class).add(List.of(repeated, repeated, unique));
        first.bean(InboxWriter.class).add(List.of(repeated, unique));

        assertThat(inbox("id")).containsExactly("3", "2", "1");
        assertThat(first.bean(Inbox.class).lastIds(List.of(owner))).containsEntry(owner, 3L);
    }

    @Test
    void anErasedInboxOfSeveralBatchesGoesWholeAndStartsAnew() {
        first.bean(InboxWriter.class)
                .add(Stream.generate(() ->
                                new NewNotification(owner, UUID.randomUUID(), new Content.CouponIssued("sale", "K7M2")))
                        .limit(1_001)
                        .toList());

        first.bean(InboxEraser.class).erase(owner);

        assertThat(inbox()).isEmpty();
        fillInbox(1);
        assertThat(inbox("id")).containsExactly("1");
    }

    @Test
    void anEventTooLargeForANotificationIsSetAsideAndHoldsUpNoOther() {
        stores.send(List.of(booking("booking.confirmed", "x".repeat(600_000)), booking("booking.confirmed", "S-A-1")));

        Eventually.holds(() -> assertThat(inbox()).isNotEmpty());
        assertThat(inbox()).hasSize(1);
        assertThat(deadLetters(item))
                .singleElement()
                .satisfies(
                        letter -> assertThat(letter.path("reason").asString()).contains("at most 458752 bytes"));
    }

    @Test
    void anEventOfANewerVersionIsKeptForReplayAndHoldsUpNoOther() {
        stores.send(List.of(
                booking("booking.upgraded", "S-A-1"),
                booking("booking.confirmed", "S-A-1"),
                ShopEvents.of("onrush.item.events", "item.merged", item, Map.of("id", item))));

        Eventually.holds(() -> assertThat(inbox("type")).containsExactly("booking_confirmed"));
        Eventually.holds(() -> assertThat(deadLetters(item))
                .map(letter -> letter.path("reason").asString())
                .hasSize(2)
                .allMatch(reason -> reason.contains("after the upgrade")));
    }

    private ProducerRecord<String, String> booking(String type, String... seats) {
        return ShopEvents.of(
                "onrush.queue.events", type, item, Map.of("id", item, "show", "gala", "user", owner, "seats", seats));
    }

    private ProducerRecord<String, String> namedBooking(String type, Map<String, ?> more) {
        Map<String, Object> data = new HashMap<>(Map.of(
                "id",
                item,
                "show",
                "gala",
                "showName",
                "Spring Gala",
                "user",
                owner,
                "seats",
                List.of("S-A-1", "S-A-2")));
        data.putAll(more);
        return ShopEvents.of("onrush.queue.events", type, item, data);
    }
}
