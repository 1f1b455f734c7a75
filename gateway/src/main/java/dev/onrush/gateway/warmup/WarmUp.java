package dev.onrush.gateway.warmup;

import com.nimbusds.jose.JOSEException;
import dev.onrush.gateway.auth.AuthSettings;
import dev.onrush.gateway.edge.EdgeSettings;
import dev.onrush.gateway.pages.Pages;
import dev.onrush.gateway.server.Listener;
import dev.onrush.gateway.server.Pipeline;
import dev.onrush.gateway.server.Server;
import dev.onrush.gateway.traffic.Traffic;
import dev.onrush.gateway.upstream.UpstreamSettings;
import dev.onrush.runtime.jit.CompilerWarmUp;
import dev.onrush.runtime.jit.WarmUpSettings;
import io.vertx.core.Vertx;
import io.vertx.core.net.SocketAddress;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.springframework.boot.ApplicationArguments;
import org.springframework.boot.ApplicationRunner;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.stereotype.Component;

/**
 * Sends requests through a second pipeline on a loopback port, with its own keys and a stub for the services. The pipeline runs the same code as the real one, so the JVM has compiled that code before the first user arrives, and no service has to be up.
 */
@Component
@EnableConfigurationProperties(WarmUpSettings.class)
record WarmUp(Server server, WarmUpSettings settings, EdgeSettings edge, AuthSettings auth, Pages pages)
        implements ApplicationRunner {
    private static final int ROUNDS = 12;
    private static final int USERS = 2_000;

    /** Fewer than the client's largest waves, so that refusing is compiled too. */
    private static final int MAX_IN_FLIGHT = 12;

    @Override
    public void run(ApplicationArguments arguments) throws JOSEException {
        if (settings.warmUp()) {
            CompilerWarmUp.repeat(ROUNDS, settings.warmUpLimit(), prepareRound());
        }
    }

    /** The round throws at the first answer that a user would not have got. */
    Runnable prepareRound() throws JOSEException {
        var issuer = new StubIssuer(auth);
        var client = new WarmUpClient(issuer.tokens(USERS), issuer.apiKey(), issuer::ticket);
        return () -> round(issuer, client);
    }

    /** Each round opens and closes its servers. If closing ran for the first time at the end, the JVM would discard compiled code. */
    private void round(StubIssuer issuer, WarmUpClient client) {
        Vertx vertx = server.vertx();
        var service = new StubService(issuer.jwks());
        String serviceDeployment = vertx.deployVerticle(service).await();
        var upstreams = new UpstreamSettings(
                Map.of("coupon", List.of(service.url()), "queue", List.of(service.url())),
                issuer.internalSecret(),
                List.of(),
                Duration.ofSeconds(5),
                MAX_IN_FLIGHT);
        var limits = new EdgeSettings(edge.corsOrigins(), edge.trustedProxies(), 1_000, 1_000, true);
        var pipeline =
                new Pipeline(issuer.authenticator(service.jwksUrl()), pages, limits, upstreams, Traffic.unrecorded());
        var listener = new Listener(SocketAddress.inetSocketAddress(0, "127.0.0.1"), pipeline, 1);
        String deployment = vertx.deployVerticle(listener).await();
        try {
            client.sendAll(listener.port());
            pipeline.forgetIdleCallers();
        } finally {
            vertx.undeploy(deployment)
                    .eventually(() -> vertx.undeploy(serviceDeployment))
                    .await();
        }
    }
}
