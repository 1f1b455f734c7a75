package dev.onrush.systemtests.layout;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.onrush.stack.Home;
import dev.onrush.stack.Redis;
import dev.onrush.testkit.Certificate;
import dev.onrush.testkit.Eventually;
import io.lettuce.core.KillArgs;
import io.lettuce.core.RedisClient;
import io.lettuce.core.RedisURI;
import io.lettuce.core.api.sync.RedisCommands;
import io.lettuce.core.cluster.SlotHash;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Primaries with one replica each. Services and nodes know only the TLS ports; the tests use the plain ones.
 *
 * @param variables lead a service to the group
 */
record RedisGroup(List<Shard> shards, List<Redis> sentinels, Map<String, String> variables) {
    private static final int SLOTS = 16_384;
    private static final int SHARDS = 3;
    private static final RedisClient CLIENT = RedisClient.create();

    record Shard(Redis primary, Redis replica) {
        void awaitReplication() {
            Eventually.holds(() -> assertThat(RedisGroup.<String>ask(replica, redis -> redis.info("replication")))
                    .contains("master_link_status:up"));
        }

        /** From now on, nothing that the primary takes reaches the replica, which may still be promoted. */
        void cutReplication() {
            awaitReplication();
            ask(replica, redis -> redis.configSet("masterauth", "wrong"));
            ask(primary, redis -> redis.clientKill(KillArgs.Builder.typeSlave()));
        }
    }

    static RedisGroup sentinel(Home home, Certificate certificate) {
        var nodes = new Nodes(home, certificate);
        var shard = new Shard(
                nodes.node("redis-1", ""), nodes.node("redis-2", "replicaof 127.0.0.1 " + nodes.tlsPort("redis-1")));
        String watch = """
                sentinel monitor onrush 127.0.0.1 %d 2
                sentinel auth-pass onrush %s
                sentinel down-after-milliseconds onrush 3000
                sentinel failover-timeout onrush 5000
                """.formatted(nodes.tlsPort("redis-1"), Redis.password(home));
        List<Redis> sentinels = Stream.of("sentinel-1", "sentinel-2", "sentinel-3")
                .map(name -> nodes.node(name, watch, "--sentinel"))
                .toList();
        return new RedisGroup(
                List.of(shard),
                sentinels,
                Map.of(
                        "SPRING_DATA_REDIS_SENTINEL_MASTER", "onrush",
                        "SPRING_DATA_REDIS_SENTINEL_NODES", nodes.addresses(sentinels),
                        "SPRING_DATA_REDIS_SENTINEL_PASSWORD", Redis.password(home)));
    }

    /** Each node starts with the finished map of the cluster, so there is nothing to set up afterwards. */
    static RedisGroup cluster(Home home, Certificate certificate) {
        var nodes = new Nodes(home, certificate);
        List<Redis> all = new ArrayList<>();
        var map = new StringBuilder();
        for (int number = 0; number < 2 * SHARDS; number++) {
            String name = "redis-" + (number + 1);
            int shard = number % SHARDS;
            int bus = home.port(name + "-bus");
            all.add(nodes.node(name, "cluster-enabled yes\ncluster-node-timeout 3000\ncluster-port " + bus));
            map.append("%040d 127.0.0.1:%d@%d ".formatted(number + 1, nodes.tlsPort(name), bus))
                    .append(
                            number < SHARDS
                                    ? "master - 0 0 %d connected %d-%d\n"
                                            .formatted(shard + 1, firstSlot(shard), firstSlot(shard + 1) - 1)
                                    : "slave %040d 0 0 %d connected\n".formatted(shard + 1, shard + 1));
        }
        for (Redis node : all) {
            String own = "@" + home.port(node.name() + "-bus") + " ";
            home.write(
                    "data/" + node.name() + "/nodes.conf",
                    map.toString().replace(own, own + "myself,") + "vars currentEpoch " + SHARDS
                            + " lastVoteEpoch 0\n");
        }
        return new RedisGroup(
                IntStream.range(0, SHARDS)
                        .mapToObj(shard -> new Shard(all.get(shard), all.get(shard + SHARDS)))
                        .toList(),
                List.of(),
                Map.of("SPRING_DATA_REDIS_CLUSTER_NODES", nodes.addresses(all)));
    }

    List<Redis> nodes() {
        return Stream.concat(
                        shards.stream().flatMap(shard -> Stream.of(shard.primary, shard.replica)), sentinels.stream())
                .toList();
    }

    /** Ids that, as hash tags, fall on each shard of a cluster in turn. */
    List<String> idOnEachShard(String prefix) {
        return IntStream.range(0, shards.size())
                .mapToObj(shard -> IntStream.iterate(0, n -> n + 1)
                        .mapToObj(n -> prefix + n)
                        .filter(id ->
                                SlotHash.getSlot(id) >= firstSlot(shard) && SlotHash.getSlot(id) < firstSlot(shard + 1))
                        .findFirst()
                        .orElseThrow())
                .toList();
    }

    static <T> T ask(Redis node, Function<RedisCommands<String, String>, T> commands) {
        try (var connection = CLIENT.connect(RedisURI.create(node.url()))) {
            return commands.apply(connection.sync());
        }
    }

    private static int firstSlot(int shard) {
        return SLOTS * shard / SHARDS;
    }

    private record Nodes(Home home, Certificate certificate) {
        Redis node(String name, String settings, String... flags) {
            return new Redis(
                    home,
                    name,
                    certificate.forRedis(tlsPort(name))
                            + "masterauth %s\nrepl-diskless-sync-delay 0\n%s\n"
                                    .formatted(Redis.password(home), settings),
                    flags);
        }

        int tlsPort(String name) {
            return home.port(name + "-tls");
        }

        String addresses(List<Redis> nodes) {
            return nodes.stream()
                    .map(node -> "127.0.0.1:" + tlsPort(node.name()))
                    .collect(joining(","));
        }
    }
}
