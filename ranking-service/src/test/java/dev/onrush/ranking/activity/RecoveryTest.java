package dev.onrush.ranking.activity;

import static org.assertj.core.api.Assertions.assertThat;

import dev.onrush.ranking.RankingTest;
import dev.onrush.ranking.score.Action;
import dev.onrush.ranking.score.TimeZones;
import dev.onrush.stack.client.Answer;
import dev.onrush.stack.client.Client;
import dev.onrush.testkit.Eventually;
import io.lettuce.core.ScriptOutputType;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class RecoveryTest extends RankingTest {

    @BeforeEach
    void scoreSomething() {
        file("a", "shoes");
        create("b");
        view("a", "mina", "joon");
        view("b", "mina");
        stores.send(List.of(
                event("onrush.likes", "like.added", "b", "mina", service.clock().instant()),
                new ProducerRecord<>("onrush.likes", id("b"), "a bad record, which a replay passes over")));
        awaitList("daily", "1 b 4", "2 a 2");
    }

    @Test
    void scoresReturnAfterAWipeWithThoseThatArriveMeanwhile() {
        stores.wipeRedis();
        view("a", "mina", "sora");

        awaitList("daily", "1 b 4", "2 a 3");
        awaitList("weekly", "1 b 4", "2 a 3");
    }

    @Test
    void theyReturnWhenOneKeyIsLostAndNoPartialListIsShown() {
        String day = "daily:" + today();
        for (String lost :
                List.of(day + ":scores", day + ":categories", day + ":counted", day + ":users", "trending:counted")) {
            String epoch = epoch();
            stores.redis(redis -> redis.del(KEYS + lost));
            view("a", "mina");

            Eventually.holds(() -> {
                boolean rebuilt = !epoch.equals(epoch());
                Answer list = anyone.get("/v1/rankings/daily");
                if (list.text("source").equals("live") && !rows(list).equals(List.of("1 b 4", "2 a 2"))) {
                    throw new IllegalStateException("A wrong list was live: " + list);
                }
                assertThat(rebuilt).isTrue();
                assertThat(list.text("source")).isEqualTo("live");
            });
        }
    }

    @Test
    void whatAReplicaWithAnotherTimeZoneConsumedIsScoredOnceItHasGone() {
        String day = KEYS + "daily:" + today();
        String counted = new Action(Action.Kind.VIEW, id("a"), "joon", Instant.EPOCH).hash();
        // As if that replica had consumed Joon's view.
        stores.redis(redis -> {
            String field = counted.substring(0, 3);
            redis.hset(
                    day + ":counted", field, redis.hget(day + ":counted", field).replace(counted.substring(3), ""));
            return redis.zincrby(day + ":scores", 1, id("a"));
        });
        stores.redis(redis -> redis.hset("ranking:zones", "Europe/Lisbon", "9999999999999"));
        assertThat(service.bean(TimeZones.class).announce()).isZero();
        awaitList("daily", "1 b 4", "2 a 1");

        stores.redis(redis -> redis.hset("ranking:zones", "Europe/Lisbon", "1"));

        awaitList("daily", "1 b 4", "2 a 2");
    }

    @Test
    void scoresThatFollowNoItemLogAreRebuiltWithoutUnknownIds() {
        view("unknown", "mina");
        // As the first release stores them, with every id in the list.
        String script = """
   redis.call('ZADD', KEYS[2], -1, ARGV[1])
   return redis.call('HDEL', KEYS[1], 'itemChange', 'topicIds', 'points')""";
        String list = KEYS + "daily:" + today() + ":scores";
        stores.redis(redis ->
                redis.eval(script, ScriptOutputType.INTEGER, new String[] {KEYS + "state", list}, id("unknown")));

        Eventually.holds(() -> assertThat(stores.<List<String>>redis(redis -> redis.zrange(list, 0, -1)))
                .containsExactly(id("b"), id("a")));
        awaitList("daily", "1 b 4", "2 a 2");
    }

    @Test
    void onAFullRedisListsAreReadAndHiddenItemsGoWhileViewsWait() {
        stores.redis(redis -> redis.configSet("maxmemory", "1"));
        try {
            long refusals = refusals();
            view("a", "sora");
            view("b", "sora");
            Eventually.holds(() -> assertThat(refusals()).isGreaterThan(refusals));
            hide("b");
            Eventually.holds(() -> assertThat(
                            stores.<String>redis(redis -> redis.hget(KEYS + "daily:" + today() + ":unlisted", id("b"))))
                    .isEqualTo("4"));
            awaitList("daily", "1 a 2");
        } finally {
            stores.redis(redis -> redis.configSet("maxmemory", "0"));
        }
        create("b");
        awaitList("daily", "1 b 5", "2 a 3");
    }

    @Test
    void aFailingScriptIsAnErrorAndNoFallback() {
        Client unchecked = anyone.observedBy(_ -> {});
        stores.redis(redis -> redis.set(KEYS + "state", "not a hash"));
        try {
            // Only the periodic check runs this command, so after two more calls that check has failed too.
            long checks = stores.redisCalls("zremrangebyscore");
            Eventually.holds(
                    () -> assertThat(stores.redisCalls("zremrangebyscore")).isGreaterThan(checks + 1));
            assertThat(unchecked.get("/v1/rankings/daily").status()).isEqualTo(500);
            assertThat(unchecked.get("/v1/rankings/daily/items/" + id("a")).status())
                    .isEqualTo(500);
        } finally {
            stores.redis(redis -> redis.del(KEYS + "state"));
        }
        awaitList("daily", "1 b 4", "2 a 2");
    }

    @Test
    void whileAnotherReplicaRebuildsTheListIsTheNewestActiveItems() {
        create("c", "d");
        hide("c");
        stores.redis(redis -> redis.hset(
                KEYS + "state",
                Map.of("token", "theirs", "open", "0", "holder", "another", "heldUntil", "9999999999999")));
        try {
            Eventually.holds(() ->
                    assertThat(service.bean(Recovery.class).wasUnavailable()).isTrue());
            Answer list = anyone.get("/v1/rankings/daily?limit=2");

            assertThat(list.text("source")).isEqualTo("fallback");
            assertThat(rows(list)).containsExactly("1 d 0", "2 b 0");
            assertThat(rows(anyone.get("/v1/rankings/trending?category=" + id("shoes"))))
                    .containsExactly("1 a 0");
            anyone.get("/v1/rankings/daily?limit=0").expect(400);
            anyone.get("/v1/rankings/daily/items/" + id("a")).expect(503);
        } finally {
            stores.redis(redis -> redis.hset(KEYS + "state", "heldUntil", "0"));
        }

        awaitList("daily", "1 b 4", "2 a 2");
    }

    private static String epoch() {
        return stores.redis(redis -> redis.hget(KEYS + "state", "token"));
    }

    /** How often Redis has refused to remember who was counted. */
    private static long refusals() {
        Matcher stats = Pattern.compile("cmdstat_hset:.*rejected_calls=(\\d+)")
                .matcher(stores.redis(redis -> redis.info("commandstats")));
        return stats.find() ? Long.parseLong(stats.group(1)) : 0;
    }
}
