package dev.onrush.testkit;

import dev.onrush.stack.MySqlAddress;
import dev.onrush.stack.Servers;
import dev.onrush.stack.Stack;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.testcontainers.DockerClientFactory;
import org.testcontainers.containers.GenericContainer;
import org.testcontainers.kafka.KafkaContainer;
import org.testcontainers.lifecycle.Startables;
import org.testcontainers.mysql.MySQLContainer;

/** Redis, MySQL and Kafka for one test JVM: containers if Docker answers, and local processes otherwise. */
public final class TestServers {
    private static final int REDIS_PORT = 6379;
    private static @Nullable Servers servers;

    private TestServers() {}

    public static synchronized Servers get() {
        if (servers == null) {
            servers = DockerClientFactory.instance().isDockerAvailable() ? containers() : processes();
        }
        return servers;
    }

    private static Servers containers() {
        GenericContainer<?> redis = new GenericContainer<>("redis:8.2").withExposedPorts(REDIS_PORT);
        MySQLContainer mysql = new MySQLContainer("mysql:8.4").withUsername("root");
        KafkaContainer kafka = new KafkaContainer("apache/kafka:4.1.1");
        Startables.deepStart(redis, mysql, kafka).join();
        return new Servers(
                "redis://" + redis.getHost() + ":" + redis.getMappedPort(REDIS_PORT),
                new MySqlAddress(mysql.getHost(), mysql.getFirstMappedPort(), mysql.getUsername(), mysql.getPassword()),
                kafka.getBootstrapServers());
    }

    private static Servers processes() {
        Stack stack = Stack.temporary(Map.of());
        stack.startServers(_ -> {});
        return stack.servers();
    }
}
