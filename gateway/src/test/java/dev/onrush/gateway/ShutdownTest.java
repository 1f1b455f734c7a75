package dev.onrush.gateway;

import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.onrush.testkit.Eventually;
import io.vertx.core.http.HttpServerRequest;
import java.net.ConnectException;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class ShutdownTest {
    @AutoClose
    private final Echo echo = new Echo();

    @AutoClose
    private final RunningGateway gateway =
            new RunningGateway(Map.of("ONRUSH_UPSTREAMS_COUPON", echo.url(), "ONRUSH_TIMEOUT", "2m"));

    @Test
    void aStoppingGatewayTakesNoNewConnectionAndAnswersWhatHasBegun() {
        var begun = new CompletableFuture<HttpServerRequest>();
        echo.behave(begun::complete);
        var answer = CompletableFuture.supplyAsync(
                () -> gateway.api().user("mina").get("/v1/coupons"), Thread::startVirtualThread);
        HttpServerRequest request = begun.orTimeout(1, MINUTES).join();

        var stopped = CompletableFuture.runAsync(gateway::close, Thread::startVirtualThread);
        Eventually.holds(() -> assertThatThrownBy(() -> gateway.sendRaw("GET /readyz HTTP/1.0\r\n\r\n"))
                .isInstanceOf(ConnectException.class));
        request.response().end("late");

        assertThat(answer.join().expect(200).body()).isEqualTo("late");
        stopped.join();
    }
}
