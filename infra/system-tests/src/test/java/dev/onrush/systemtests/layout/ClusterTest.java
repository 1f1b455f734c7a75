package dev.onrush.systemtests.layout;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.onrush.stack.Checkout;
import dev.onrush.stack.Home;
import dev.onrush.stack.Part;
import dev.onrush.stack.Redis;
import dev.onrush.stack.Stack;
import dev.onrush.stack.Unchecked;
import dev.onrush.stack.client.Client;
import dev.onrush.testkit.Certificate;
import dev.onrush.testkit.Eventually;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;

/** The life of four lone jars on a Redis Cluster. Each test goes on from where the one before it ended. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class ClusterTest {
    private static final Duration START_LIMIT = Duration.ofMinutes(3);

    private static final Home home = Home.temporary();
    private static final SecuredLayout servers = new SecuredLayout(home, RedisGroup::cluster, 1);
    private static final Stack stack = Stack.temporary(home, servers, Map.of());
    private static final Map<String, LoneJar> services = new HashMap<>();

    @BeforeAll
    static void startTheServicesAlone() throws IOException {
        // As with a container that is down, Kafka's name does not resolve. The JVM looks in this file and nowhere else.
        Path hosts = home.write("run/hosts", "");
        for (String service : Checkout.services()) {
            Map<String, String> variables = new HashMap<>(servers.environment("onrush_" + service));
            variables.putAll(
                    Map.of(
                            "SPRING_KAFKA_BOOTSTRAP_SERVERS", servers.bootstrapServers(Certificate.HOST),
                            "ONRUSH_WARM_UP", "false",
                            "ONRUSH_LIKE_WINDOW", "1s",
                            "ONRUSH_RANKING_CACHE_TTL", "1s",
                            "JAVA_TOOL_OPTIONS",
                                    "-Xmx512m -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -Dsun.net.inetaddr.negative.ttl=0 -Djdk.net.hosts.file=hosts"));
            services.put(service, new LoneJar(service, requireNonNull(hosts.getParent()), variables));
        }
    }

    @AfterAll
    static void discardStack() {
        services.values().forEach(LoneJar::close);
        stack.discard();
    }

    @Test
    @Order(1)
    void aServiceWaitsForMySqlAndIsThenReadyWithoutRedisAndKafka() {
        for (LoneJar service : services.values()) {
            Eventually.holdsWithin(START_LIMIT, () -> assertThat(service.log()).contains("Retrying in"));
            assertThat(service.isReady()).isFalse();
        }
        servers.mysql.start();
        services.values()
                .forEach(service -> Eventually.holdsWithin(
                        START_LIMIT, () -> assertThat(service.isReady()).isTrue()));
        assertThat(key("queue").actingFor("mina").get("/v1/rooms/any/place").outcome())
                .isEqualTo("503 unavailable");
    }

    @Test
    @Order(2)
    void onceTheServersAreUpEveryJourneyWorksOnEveryShard() throws IOException {
        stack.startServers(_ -> {});
        home.write("run/hosts", "127.0.0.1 " + Certificate.HOST + "\n");
        Unchecked.inParallel(journeys("first-"), Journeys::takeAll);

        for (RedisGroup.Shard shard : servers.redis.shards()) {
            assertThat(RedisGroup.<List<String>>ask(shard.primary(), redis -> redis.keys("*")))
                    .anyMatch(key -> key.startsWith("coupon:{first-"))
                    .anyMatch(key -> key.startsWith("queue:room:{first-"));
        }
    }

    @Test
    @Order(3)
    void aWinThatAFailoverLosesIsKeptAndEveryJourneyGoesOn() {
        RedisGroup.Shard shard = servers.redis.shards().getFirst();
        Journeys sale = journeys("first-").getFirst();
        shard.cutReplication();
        String code = sale.claim("jun");
        shard.primary().freeze();
        Eventually.holds(() -> assertThat(RedisGroup.<String>ask(shard.replica(), redis -> redis.info("replication")))
                .contains("role:master"));

        assertThat(sale.claim("jun")).isEqualTo(code);
        Unchecked.inParallel(journeys("second-"), Journeys::takeAll);
    }

    @Test
    @Order(4)
    void aServiceStaysReadyWhenEveryServerIsGone() {
        Unchecked.inParallel(servers.parts(), Part::kill);
        Unchecked.inParallel(
                Map.of(
                                "coupon",
                                "/v1/coupons",
                                "queue",
                                "/v1/bookings",
                                "ranking",
                                "/v1/items/none",
                                "notification",
                                "/v1/notifications")
                        .entrySet(),
                route -> assertThat(key(route.getKey())
                                .actingFor("mina")
                                .get(route.getValue())
                                .outcome())
                        .isEqualTo("503 unavailable"));
        assertThat(services.values()).allMatch(LoneJar::isReady);
    }

    @Test
    @Order(5)
    void noLogHoldsAPassword() {
        for (LoneJar service : services.values()) {
            assertThat(service.log())
                    .contains("met an outage")
                    .doesNotContain(
                            Redis.password(home),
                            home.secret("kafka"),
                            home.secret("key-store"),
                            servers.mysql.address().password());
        }
    }

    private static List<Journeys> journeys(String prefix) {
        return servers.redis.idOnEachShard(prefix).stream()
                .map(id -> new Journeys(ClusterTest::key, id))
                .toList();
    }

    private static Client key(String service) {
        return requireNonNull(services.get(service)).key();
    }
}
