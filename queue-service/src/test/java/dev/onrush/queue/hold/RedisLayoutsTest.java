package dev.onrush.queue.hold;

import static org.assertj.core.api.Assertions.assertThat;

import dev.onrush.queue.QueueService;
import dev.onrush.queue.QueueTest;
import dev.onrush.stack.Ports;
import dev.onrush.stack.client.Client;
import dev.onrush.testkit.Eventually;
import dev.onrush.testkit.RunningService;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The scripts, ShedLock and Redisson all follow {@code spring.data.redis} to a Redis with a password. */
class RedisLayoutsTest extends QueueTest {
    private static final String PASSWORD = UUID.randomUUID().toString();

    private final List<Process> servers = new ArrayList<>();
    private final int port = Ports.pick();
    private final String address = "127.0.0.1:" + port;

    /** The nodes outrank the URL's address, where nothing listens. */
    private final String passwordOnly = "redis://:" + PASSWORD + "@127.0.0.1:" + Ports.pick();

    @TempDir
    private Path folder;

    @AfterEach
    void stopServers() {
        servers.forEach(server -> server.destroyForcibly().onExit().join());
    }

    @Test
    void cluster() throws IOException {
        Files.writeString(
                folder.resolve("nodes.conf"),
                "%s %s@0 myself,master - 0 0 1 connected 0-16383\nvars currentEpoch 1 lastVoteEpoch 0\n"
                        .formatted("a".repeat(40), address));
        startRedis(
                "port " + port + "\ncluster-enabled yes\ncluster-announce-ip 127.0.0.1\ncluster-port " + Ports.pick());

        sellASeat(Map.of("SPRING_DATA_REDIS_URL", passwordOnly, "SPRING_DATA_REDIS_CLUSTER_NODES", address));
    }

    @Test
    void sentinel() throws IOException {
        int sentinel = Ports.pick();
        startRedis("port " + port);
        startRedis(
                "port %d\nsentinel monitor main 127.0.0.1 %d 1\nsentinel auth-pass main %s"
                        .formatted(sentinel, port, PASSWORD),
                "--sentinel");

        sellASeat(Map.of(
                "SPRING_DATA_REDIS_URL",
                passwordOnly,
                "SPRING_DATA_REDIS_SENTINEL_MASTER",
                "main",
                "SPRING_DATA_REDIS_SENTINEL_NODES",
                "127.0.0.1:" + sentinel,
                "SPRING_DATA_REDIS_SENTINEL_PASSWORD",
                PASSWORD));
    }

    @Test
    void tlsWithACertificateOfItsOwn() throws Exception {
        writeCertificate();
        startRedis("port 0\ntls-port " + port + "\ntls-cert-file cert.pem\ntls-key-file key.pem\ntls-auth-clients no");

        sellASeat(Map.of(
                "SPRING_DATA_REDIS_URL",
                "rediss://:" + PASSWORD + "@" + address + "/3",
                "SPRING_DATA_REDIS_SSL_BUNDLE",
                "redis",
                "SPRING_SSL_BUNDLE_PEM_REDIS_TRUSTSTORE_CERTIFICATE",
                Files.readString(folder.resolve("cert.pem"))));
    }

    private void sellASeat(Map<String, String> settings) {
        putRoom("").expect(201);
        putShow("'room': '" + id + "'").expect(201);
        try (var service = new RunningService("queue", settings, QueueService.class)) {
            Client mina = service.user("mina");
            Eventually.holds(() -> assertThat(mina.put(place, "").text("state")).isEqualTo("admitted"));

            hold(mina.with("Onrush-Pass", mina.get(place).text("pass")), "'count': 2")
                    .expect(201);
        }
        assertThat(census()).as("the usual Redis").isEqualTo("0 waiting, 0 active");
    }

    private void startRedis(String settings, String... flags) throws IOException {
        Path file = Files.writeString(
                folder.resolve(servers.size() + ".conf"),
                "bind 127.0.0.1\nrequirepass " + PASSWORD + "\n" + settings + "\n");
        servers.add(start(Stream.concat(Stream.of("redis-server", file.toString()), Stream.of(flags))
                .toList()));
    }

    private void writeCertificate() throws Exception {
        List<String> keytool = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "keytool").toString()));
        Collections.addAll(
                keytool,
                ("-genkeypair -alias redis -keyalg EC -dname CN=redis -ext san=ip:127.0.0.1 -keystore store.p12 -storepass "
                                + PASSWORD)
                        .split(" ", -1));
        assertThat(start(keytool).waitFor()).isZero();
        KeyStore store = KeyStore.getInstance(folder.resolve("store.p12").toFile(), PASSWORD.toCharArray());
        writePem("cert.pem", "CERTIFICATE", store.getCertificate("redis").getEncoded());
        writePem(
                "key.pem",
                "PRIVATE KEY",
                store.getKey("redis", PASSWORD.toCharArray()).getEncoded());
    }

    private void writePem(String file, String label, byte[] content) throws IOException {
        Files.writeString(
                folder.resolve(file),
                "-----BEGIN %s-----\n%s\n-----END %s-----\n"
                        .formatted(label, Base64.getMimeEncoder().encodeToString(content), label));
    }

    private Process start(List<String> command) throws IOException {
        return new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
    }
}
