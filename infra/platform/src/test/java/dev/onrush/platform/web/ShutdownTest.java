package dev.onrush.platform.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.onrush.platform.Platform;
import dev.onrush.stack.client.Client;
import dev.onrush.testkit.Eventually;
import dev.onrush.testkit.RunningService;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.springframework.boot.autoconfigure.EnableAutoConfiguration;
import org.springframework.context.SmartLifecycle;
import org.springframework.context.annotation.Import;

class ShutdownTest {
    /** Holds a shutdown at its first step, when the port is still open. */
    @EnableAutoConfiguration
    @Import(Platform.class)
    static class Brake implements SmartLifecycle {
        final CompletableFuture<Boolean> reached = new CompletableFuture<>();
        final CompletableFuture<Boolean> released = new CompletableFuture<>();

        @Override
        public void start() {}

        @Override
        public void stop() {
            reached.complete(true);
            released.join();
        }

        @Override
        public boolean isRunning() {
            return !reached.isDone();
        }
    }

    @Test
    void aStoppingReplicaLeavesANewRequestToAnother() {
        var service = new RunningService(
                "brake",
                Map.of("ONRUSH_SERVICE", "brake", "SPRING_CONFIG_IMPORT", "classpath:platform.properties"),
                Brake.class);
        Brake brake = service.bean(Brake.class);
        Client stranger = service.stranger();
        Client gateway = service.key().observedBy(_ -> {});
        gateway.get("/v1/dead-letters/brake").expect(200);

        var closed = CompletableFuture.runAsync(service::close, Thread::startVirtualThread);
        try {
            Eventually.holds(() -> assertThat(brake.reached).isDone());
            stranger.get("/healthz").expect(200);
            stranger.get("/readyz").expect(503);
            assertThatThrownBy(() -> gateway.get("/v1/dead-letters/brake")).isInstanceOf(UncheckedIOException.class);
        } finally {
            brake.released.complete(true);
            closed.join();
        }
    }
}
