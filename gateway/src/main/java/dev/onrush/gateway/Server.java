package dev.onrush.gateway;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.onrush.gateway.auth.Authenticator;
import dev.onrush.gateway.cache.ShortCache;
import dev.onrush.gateway.edge.Answers;
import dev.onrush.gateway.edge.Bodies;
import dev.onrush.gateway.edge.Cors;
import dev.onrush.gateway.edge.EdgeSettings;
import dev.onrush.gateway.edge.RateLimits;
import dev.onrush.gateway.upstream.UpstreamSettings;
import dev.onrush.gateway.upstream.Upstreams;
import io.vertx.core.DeploymentOptions;
import io.vertx.core.Future;
import io.vertx.core.VerticleBase;
import io.vertx.core.Vertx;
import io.vertx.core.VertxOptions;
import io.vertx.core.http.HttpServer;
import io.vertx.core.http.HttpServerOptions;
import io.vertx.core.net.SocketAddress;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.context.SmartLifecycle;
import org.springframework.stereotype.Component;

/** Listens on one event loop for every two cores, which leaves room for the services on a shared machine. */
@Component
class Server implements SmartLifecycle {
    private static final Logger log = LoggerFactory.getLogger(Server.class);
    private static final Duration LONGEST_SHUTDOWN = Duration.ofSeconds(15);

    private final int eventLoops;
    private final ShortCache cache;
    private final Authenticator authenticator;
    private final RateLimits rateLimits;
    private final EdgeSettings edge;
    private final UpstreamSettings upstreams;
    private final SocketAddress address;
    private @Nullable Vertx vertx;

    Server(
            ShortCache cache,
            Authenticator authenticator,
            RateLimits rateLimits,
            EdgeSettings edge,
            UpstreamSettings upstreams,
            @Value("${server.address}") String host,
            @Value("${server.port}") int port,
            @Value("${onrush.event-loops:0}") int eventLoops) {
        this.cache = cache;
        this.authenticator = authenticator;
        this.rateLimits = rateLimits;
        this.edge = edge;
        this.upstreams = upstreams;
        this.address = SocketAddress.inetSocketAddress(port, host);
        this.eventLoops =
                eventLoops > 0 ? eventLoops : Math.max(1, Runtime.getRuntime().availableProcessors() / 2);
    }

    @Override
    public void start() {
        Vertx started =
                Vertx.vertx(new VertxOptions().setEventLoopPoolSize(eventLoops).setPreferNativeTransport(true));
        vertx = started;
        started.setPeriodic(1_000, _ -> rateLimits.forgetIdleCallers());
        var bodies = new Bodies(started, upstreams.timeout());
        started.deployVerticle(() -> new Listener(bodies), new DeploymentOptions().setInstances(eventLoops))
                .await();
        log.info("Listening on {} with {} event loops", address, eventLoops);
    }

    @Override
    public void stop() {
        requireNonNull(vertx).close().await();
        vertx = null;
    }

    @Override
    public boolean isRunning() {
        return vertx != null;
    }

    /** Everything that one event loop owns, so none of it needs a lock. */
    private final class Listener extends VerticleBase {
        private final Bodies bodies;
        private @Nullable HttpServer server;

        Listener(Bodies bodies) {
            this.bodies = bodies;
        }

        @Override
        public Future<?> start() {
            Vertx loop = requireNonNull(vertx);
            var entrance = new Entrance(
                    new Cors(edge.corsOrigins()),
                    Pages.router(loop),
                    cache,
                    authenticator,
                    rateLimits,
                    bodies,
                    new Upstreams(loop, upstreams, eventLoops));
            server = loop.createHttpServer(new HttpServerOptions()
                            .setHandle100ContinueAutomatically(true)
                            .setHttp2ClearTextEnabled(false)
                            .setMaxInitialLineLength(8 * 1024)
                            .setMaxHeaderSize(16 * 1024)
                            .setAcceptBacklog(4_096)
                            .setIdleTimeout(75))
                    .invalidRequestHandler(Answers::refuseUnreadable)
                    .requestHandler(entrance);
            return server.listen(address);
        }

        @Override
        public Future<?> stop() {
            return requireNonNull(server).shutdown(LONGEST_SHUTDOWN.toMillis(), MILLISECONDS);
        }
    }
}
