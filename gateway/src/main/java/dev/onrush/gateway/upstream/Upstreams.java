package dev.onrush.gateway.upstream;

import dev.onrush.platform.contract.Caller;
import dev.onrush.platform.contract.Problem;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpClient;
import io.vertx.core.http.HttpClientOptions;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpVersion;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The services that one event loop can reach. */
public final class Upstreams {
    private final Map<String, Forwarder> services = new HashMap<>();

    public Upstreams(Vertx vertx, UpstreamSettings settings, int eventLoops) {
        // HTTP/2 carries a whole rush on one connection, so none has to be opened while it lasts.
        HttpClient client = vertx.createHttpClient(new HttpClientOptions()
                .setProtocolVersion(HttpVersion.HTTP_2)
                .setHttp2ClearTextUpgrade(false)
                .setHttp2ConnectionWindowSize(64 << 20)
                .setHttp2KeepAliveTimeout(0)
                .setConnectTimeout(1_000));
        HttpClient prober = vertx.createHttpClient();
        int maxInFlight = Math.ceilDiv(settings.maxInFlight(), eventLoops);
        settings.upstreams()
                .forEach((service, urls) -> services.put(
                        service,
                        new Forwarder(service, client, new Replicas(vertx, prober, urls), settings, maxInFlight)));
    }

    /** Ends when the answer has been passed on, or has begun to stream. */
    public Future<Void> forward(HttpServerRequest request, Caller caller, Buffer body, @Nullable Keeper keeper) {
        String target = Routes.target(request.uri());
        Forwarder service = services.get(Routes.serviceOf(target));
        return service == null
                ? Future.failedFuture(Problem.noRoute().exception())
                : service.forward(new Forwarder.Call(request, target, caller, body, keeper));
    }
}
