package dev.onrush.gateway.upstream;

import static org.assertj.core.api.Assertions.assertThat;

import dev.onrush.gateway.Echo;
import dev.onrush.testkit.Eventually;
import io.vertx.core.Context;
import io.vertx.core.Vertx;
import java.net.InetSocketAddress;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class ReplicasTest {
    private final Echo first = new Echo();
    private final Echo second = new Echo();
    private final Vertx vertx = Vertx.vertx();
    private final Context loop = vertx.getOrCreateContext();
    private final AtomicInteger lookUps = new AtomicInteger();
    private volatile List<Echo> listed = List.of(first);
    private final Replicas replicas = onLoop(() -> io.vertx.core.Future.succeededFuture(
            new Replicas(vertx, new Clients(vertx, "secret"), this::lookUp, Duration.ofSeconds(10), _ -> {})));

    @AfterEach
    void close() {
        vertx.close().await();
        List.of(first, second).forEach(Echo::close);
    }

    @Test
    void anAddressThatAppearsTakesItsShare() {
        assertThat(picked()).containsOnly(first.url());
        listed = List.of(first, second);
        Eventually.holds(() -> assertThat(picked()).containsOnly(first.url(), second.url()));
    }

    @Test
    void aReplicaThatAnswersOutlastsAFailureOfDns() {
        assertThat(picked()).containsOnly(first.url());
        listed = List.of();
        awaitLookUps();
        assertThat(picked()).containsOnly(first.url());
    }

    @Test
    void whateverTakesOverTheAddressOfARemovedReplicaGetsNothing() {
        assertThat(picked()).containsOnly(first.url());
        first.setReady(false);
        listed = List.of(second);
        Eventually.holds(() -> assertThat(picked()).containsOnly(second.url()));
        awaitLookUps();

        first.setReady(true);
        awaitLookUps();
        assertThat(picked()).containsOnly(second.url());
    }

    private List<InetSocketAddress> lookUp() {
        lookUps.incrementAndGet();
        return Addresses.of(listed.stream().map(echo -> URI.create(echo.url())).toList());
    }

    private void awaitLookUps() {
        int before = lookUps.get();
        Eventually.holds(() -> assertThat(lookUps).hasValueGreaterThan(before + 1));
    }

    private List<String> picked() {
        return Stream.generate(() -> onLoop(() -> replicas.pick()
                        .map(replica -> "http://" + replica.address.getHost() + ":" + replica.address.getPort())
                        .otherwise("none")))
                .limit(4)
                .toList();
    }

    private <T> T onLoop(Supplier<io.vertx.core.Future<T>> action) {
        return io.vertx.core.Future.<T>future(
                        result -> loop.runOnContext(_ -> action.get().onComplete(result)))
                .await();
    }
}
