package dev.onrush.queue.hold;

import static org.assertj.core.api.Assertions.assertThat;

import dev.onrush.queue.QueueService;
import dev.onrush.queue.QueueTest;
import dev.onrush.stack.Home;
import dev.onrush.stack.Redis;
import dev.onrush.stack.client.Client;
import dev.onrush.testkit.Certificate;
import dev.onrush.testkit.Eventually;
import dev.onrush.testkit.RunningService;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RedisUrlTest extends QueueTest {
    @Test
    void theScriptsShedLockAndRedissonFollowAUrlWithTlsAPasswordAndADatabase(@TempDir Path folder) {
        var home = new Home(folder);
        var certificate = Certificate.createIn(home);
        var redis = new Redis(home, "redis", certificate.forRedis(home.port("tls")));
        putRoom("").expect(201);
        putShow("'room': '" + id + "'").expect(201);
        redis.start();
        try (var service = new RunningService(
                "queue",
                Map.of(
                        "SPRING_DATA_REDIS_URL",
                        "rediss://:%s@127.0.0.1:%d/3".formatted(Redis.password(home), home.port("tls")),
                        "SPRING_DATA_REDIS_SSL_BUNDLE",
                        "redis",
                        "SPRING_SSL_BUNDLE_PEM_REDIS_TRUSTSTORE_CERTIFICATE",
                        "file:" + certificate.pem()),
                QueueService.class)) {
            Client mina = service.user("mina");
            Eventually.holds(() -> assertThat(mina.put(place, "").text("state")).isEqualTo("admitted"));
            hold(mina.with("Onrush-Pass", mina.get(place).text("pass")), "'count': 2")
                    .expect(201);
        } finally {
            redis.kill();
        }
        assertThat(census()).as("the usual Redis").isEqualTo("0 waiting, 0 active");
    }
}
