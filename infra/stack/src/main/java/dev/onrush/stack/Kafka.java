package dev.onrush.stack;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A single Kafka broker, run from the jars that Maven fetched. */
public final class Kafka extends Part {
    /** An ApiVersions request of version 0, with the correlation id "ping" and no client id. */
    private static final String API_VERSIONS = "\0\0\0\n" + "\0\022" + "\0\0" + "ping" + "\0\0";

    Kafka(Home home) {
        super(home, "kafka");
    }

    public String servers() {
        return "127.0.0.1:" + port();
    }

    @Override
    protected List<String> prepare() {
        copyJars();
        home.write("run/kafka-logback.xml", """
                <configuration>
                  <appender name="out" class="ch.qos.logback.core.ConsoleAppender">
                    <encoder><pattern>%d %level %logger{0}: %msg%n</pattern></encoder>
                  </appender>
                  <logger name="kafka.server.KafkaRaftServer" level="INFO"/>
                  <root level="WARN"><appender-ref ref="out"/></root>
                </configuration>
                """);
        home.write("run/kafka.properties", """
                process.roles=broker,controller
                node.id=1
                listeners=PLAINTEXT://%1$s,CONTROLLER://127.0.0.1:%2$d
                advertised.listeners=PLAINTEXT://%1$s
                controller.listener.names=CONTROLLER
                controller.quorum.voters=1@127.0.0.1:%2$d
                log.dirs=data/kafka
                auto.create.topics.enable=false
                offsets.topic.replication.factor=1
                offsets.topic.num.partitions=1
                transaction.state.log.replication.factor=1
                transaction.state.log.min.isr=1
                group.initial.rebalance.delay.ms=0
                broker.session.timeout.ms=3000
                broker.heartbeat.interval.ms=500
                log.cleaner.dedupe.buffer.size=16777216
                num.network.threads=1
                num.io.threads=2
                """.formatted(servers(), home.port("kafka-controller")));
        // A cluster id is 22 characters of base64 that stand for 16 bytes, which a final A ensures.
        String cluster = home.secret("kafka-cluster").substring(0, 21) + "A";
        if (!Files.exists(home.file("data/kafka/meta.properties"))) {
            run(java("kafka.tools.StorageTool", "format", "-t", cluster, "-c", "run/kafka.properties"));
        }
        return java("kafka.Kafka", "run/kafka.properties");
    }

    @Override
    public boolean isReady() {
        return Probe.ask(port(), API_VERSIONS, 8).endsWith("ping");
    }

    /** The broker runs from copies, so that a build cannot pull its jars from under it. */
    private void copyJars() {
        Home.deleteTree(home.file("lib/kafka"));
        Unchecked.run(() -> {
            try (Stream<Path> jars = Files.list(Checkout.resolve("infra/stack/target/lib"))) {
                for (Path jar : jars.toList()) {
                    Files.copy(jar, home.file("lib/kafka/" + jar.getFileName()));
                }
            }
        });
    }

    private List<String> java(String... arguments) {
        return JavaCommand.of(
                marker(),
                Stream.concat(
                                Stream.of(
                                        "-Xmx512m",
                                        "-XX:TieredStopAtLevel=1",
                                        "-Dlogback.configurationFile=run/kafka-logback.xml",
                                        "-cp",
                                        "lib/kafka/*"),
                                Stream.of(arguments))
                        .toList());
    }
}
