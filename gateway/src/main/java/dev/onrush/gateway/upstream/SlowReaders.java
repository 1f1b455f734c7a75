package dev.onrush.gateway.upstream;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.vertx.core.Vertx;
import io.vertx.core.http.HttpClientResponse;
import io.vertx.core.http.HttpServerResponse;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Drops the reader of an event stream who has stopped taking it. What waits for that reader counts against the window of
 * the connection to the service, which all requests share. A reader who comes back resumes, and misses nothing.
 */
final class SlowReaders {

    private static final long PATIENCE_MILLIS = 5_000;

    private SlowReaders() {}

    static void watch(HttpClientResponse answer, HttpServerResponse response) {
        if (!requireNonNullElse(answer.getHeader("content-type"), "").startsWith("text/event-stream")) {
            return;
        }
        Vertx vertx = requireNonNull(Vertx.currentContext()).owner();
        var written = new AtomicLong();
        vertx.setPeriodic(PATIENCE_MILLIS, timer -> {
            if (response.ended() || response.closed()) {
                vertx.cancelTimer(timer);
            } else if (written.getAndSet(response.bytesWritten()) == response.bytesWritten()
                    && response.writeQueueFull()) {
                vertx.cancelTimer(timer);
                answer.request().cancel();
                response.reset();
            }
        });
    }
}
