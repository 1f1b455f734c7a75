package dev.onrush.queue.room;

import static org.assertj.core.api.Assertions.assertThat;

import dev.onrush.queue.QueueTest;
import dev.onrush.stack.client.Answer;
import dev.onrush.testkit.Eventually;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RoomTest extends QueueTest {
    @Test
    void aRoomTakesItsDefaultsAndCanBeSentBack() {
        Answer created = putRoom("'returnUrl': ' https://shop.example/sale ', 'tokenUrl': '/token'")
                .expect(201);

        assertThat(created.json()).isEqualTo(json("""
        {'id': '%s', 'name': 'Tour', 'admitPerSecond': 100, 'maxActive': 1, 'passTtl': 'PT5M', 'maxPassTtl': 'PT30M',
         'abandonAfter': 'PT5M', 'paused': false, 'allowGuests': false, 'returnUrl': 'https://shop.example/sale',
         'tokenUrl': '/token', 'archived': false, 'access': 'users', 'waiting': 0, 'active': 0}""".formatted(id)));
        assertThat(second.anyone().get(room).json()).isEqualTo(created.json());
        assertThat(key.put(room, created.body()).expect(200).json()).isEqualTo(created.json());
        assertThat(key.get("/v1/rooms?limit=1").json().at("/data/0")).isEqualTo(created.json());
    }

    @Test
    void aReadIsTheSameForEveryVisitorAndSharedButTheKeysIsNot() {
        Answer created = putRoom("").expect(201);

        assertThat(List.of(first.anyone().get(room), second.user("mina").get(room + "?_=7")))
                .allSatisfy(read -> {
                    assertThat(read.json()).isEqualTo(created.json());
                    assertThat(read.header("Cache-Control")).isEqualTo("public, max-age=1");
                    assertThat(List.of(read.header("ETag"), read.header("Vary")))
                            .containsOnly("");
                });
        assertThat(List.of(key.get(room), first.keyFor("mina").get(room))).allSatisfy(read -> {
            assertThat(read.header("Cache-Control")).isEqualTo("no-store");
            assertThat(read.header("ETag")).isEqualTo(created.header("ETag"));
        });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
        admitPerSecond | 0
        admitPerSecond | 1.5
        maxActive      | null
        opensAt        | '2030-01-01T09:00:00'
        passTtl        | 'PT0S'
        maxPassTtl     | 'PT1M'
        abandonAfter   | 300
        returnUrl      | 'javascript:alert(1)'
        returnUrl      | 'https://shop.example@other.example/'
        tokenUrl       | '//other.example/token'
        rate           | 5
        signInUrl      | 'javascript:alert(1)'
        message        | ''
        access         | 'friends'
        maxGuestsPerAddress | 0
        """)
    void badRulesNameTheirFieldAndMakeNoRoom(String field, String value) {
        assertThat(putRoom("'" + field + "': " + value).expect(400).text("field"))
                .isEqualTo(field);
        assertThat(key.get(room).outcome()).isEqualTo("404 not_found");
    }

    @Test
    void anUnknownRoomLeavesNothingInRedis() {
        assertThat(List.of(join("mina"), poll("mina"), first.user("mina").delete(place)))
                .extracting(Answer::outcome)
                .containsOnly("404 not_found");
        assertThat(check(UUID.randomUUID().toString()).outcome()).isEqualTo("401 unauthenticated");
        assertThat(stores.<List<String>>redis(redis -> redis.keys("*" + id + "*")))
                .isEmpty();
    }

    @Test
    void anEditThatNeverReachedRedisStillTakesHold() {
        putRoom("'paused': true").expect(201);
        join("mina").expect(201);

        sql.sql(
                        "UPDATE room SET rules = REPLACE(rules, 'true', 'false'), version = 2, changed_at = UTC_TIMESTAMP(3) WHERE id = ?")
                .param(id)
                .update();

        assertThat(awaitPass("mina")).isNotEmpty();
    }

    @Test
    void aStoredRoomIsReadWithoutTheChecksOfARequest() {
        putRoom("").expect(201);
        sql.sql(
                        "UPDATE room SET rules = REPLACE(rules, 'PT5M', 'P9D'), version = 2, changed_at = UTC_TIMESTAMP(3) WHERE id = ?")
                .param(id)
                .update();

        Eventually.holds(
                () -> assertThat(second.anyone().get(room).text("passTtl")).isEqualTo("P9D"));
        assertThat(putRoom("'passTtl': 'P9D'").expect(400).text("field")).isEqualTo("passTtl");
    }

    @Test
    void everyKeyExpires() {
        putRoom("").expect(201);
        putShow("'room': '" + id + "'").expect(201);
        hold(first.user("mina").with("Onrush-Pass", enter("mina")), "'count': 1")
                .expect(201);
        join("joon").expect(201);

        List<String> keys = stores.redis(redis -> redis.keys("*"));

        assertThat(keys)
                .contains(roomKey("line"), roomKey("active"), roomKey("holders"))
                .allSatisfy(name -> assertThat(stores.<Long>redis(redis -> redis.ttl(name)))
                        .as(name)
                        .isNotEqualTo(-1));
    }
}
