package dev.onrush.platform.web;

import static java.util.concurrent.CompletableFuture.failedFuture;

import dev.onrush.platform.contract.Caller;
import dev.onrush.platform.contract.Problem;
import dev.onrush.platform.input.Check;
import io.netty.buffer.Unpooled;
import io.netty.handler.codec.http.HttpHeaderNames;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.springframework.boot.availability.ApplicationAvailability;
import org.springframework.boot.availability.ReadinessState;
import org.springframework.boot.reactor.netty.NettyRouteProvider;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Mono;
import reactor.netty.http.server.HttpServerRequest;
import reactor.netty.http.server.HttpServerResponse;
import reactor.netty.http.server.HttpServerRoutes;

/** Serves every {@link HotRoute} with the identity and errors that controllers have, and the two health checks. */
@Component
class HotRoutes implements NettyRouteProvider {
    private static final String VARIABLE = "{id}";
    private static final byte[] NO_BODY = {};
    private static final Reply HEALTHY = Reply.json(200, Map.of("status", "ok"));
    private static final Reply NOT_READY = Reply.of(Problem.unavailable("This replica is starting or stopping."));

    private final List<HotRoute> hotRoutes;
    private final Identity identity;
    private final ApplicationAvailability availability;

    HotRoutes(List<HotRoute> hotRoutes, Identity identity, ApplicationAvailability availability) {
        this.hotRoutes = hotRoutes;
        this.identity = identity;
        this.availability = availability;
    }

    @Override
    public HttpServerRoutes apply(HttpServerRoutes routes) {
        hotRoutes.stream()
                .map(Mount::new)
                .forEach(mount -> routes.route(
                        mount::matches,
                        (request, response) ->
                                Mono.fromFuture(answer(mount, request), true).flatMap(reply -> send(reply, response))));
        return routes.get("/healthz", (_, response) -> send(HEALTHY, response))
                .get(
                        "/readyz",
                        (_, response) -> send(
                                availability.getReadinessState() == ReadinessState.ACCEPTING_TRAFFIC
                                        ? HEALTHY
                                        : NOT_READY,
                                response));
    }

    private CompletableFuture<Reply> answer(Mount mount, HttpServerRequest request) {
        CompletableFuture<Reply> reply;
        try {
            Caller caller = identity.of(request.requestHeaders()::get);
            mount.route.role().demand(caller);
            String id = Check.id("id", mount.id(request));
            Function<byte[], CompletableFuture<Reply>> handle = body ->
                    mount.route.handler().handle(new HotRequest(id, caller, request.requestHeaders()::get, body));
            reply = mount.route.readsBody()
                    ? request.receive()
                            .aggregate()
                            .asByteArray()
                            .defaultIfEmpty(NO_BODY)
                            .toFuture()
                            .thenCompose(handle)
                    : handle.apply(NO_BODY);
        } catch (RuntimeException e) {
            reply = failedFuture(e);
        }
        return reply.exceptionally(failure -> Reply.of(Problems.of(failure)));
    }

    private static Mono<Void> send(Reply reply, HttpServerResponse response) {
        reply.headers.forEach(response::header);
        response.responseHeaders().setInt(HttpHeaderNames.CONTENT_LENGTH, reply.body.length);
        return response.status(reply.status)
                .sendObject(Unpooled.wrappedBuffer(reply.body))
                .then();
    }

    /** Matches by the text around the variable, which costs far less than Reactor Netty's path templates. */
    private record Mount(HotRoute route, String prefix, String suffix) {
        Mount(HotRoute route) {
            this(
                    route,
                    route.path().substring(0, route.path().indexOf(VARIABLE)),
                    route.path().substring(route.path().indexOf(VARIABLE) + VARIABLE.length()));
        }

        boolean matches(HttpServerRequest request) {
            String path = path(request);
            return route.method().matches(request.method().name())
                    && path.length() > prefix.length() + suffix.length()
                    && path.startsWith(prefix)
                    && path.endsWith(suffix)
                    && path.indexOf('/', prefix.length(), path.length() - suffix.length()) < 0;
        }

        String id(HttpServerRequest request) {
            String path = path(request);
            return path.substring(prefix.length(), path.length() - suffix.length());
        }

        private static String path(HttpServerRequest request) {
            int query = request.uri().indexOf('?');
            return query < 0 ? request.uri() : request.uri().substring(0, query);
        }
    }
}
