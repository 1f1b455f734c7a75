package dev.onrush.gateway;

import dev.onrush.gateway.edge.Answers;
import dev.onrush.platform.contract.Problem;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpMethod;
import io.vertx.ext.web.Router;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import org.springframework.boot.availability.ApplicationAvailability;
import org.springframework.boot.availability.ReadinessState;
import org.springframework.core.io.ClassPathResource;

/** What the gateway serves itself, to anyone. */
final class Pages {
    private Pages() {}

    static Router router(Vertx vertx, ApplicationAvailability availability) {
        Router router = Router.router(vertx);
        router.route("/readyz").handler(page -> {
            if (availability.getReadinessState() == ReadinessState.ACCEPTING_TRAFFIC) {
                page.next();
            } else {
                Answers.refuse(page.request(), Problem.unavailable("The gateway is starting or stopping."));
            }
        });
        serve(router, "/healthz", "application/json", Buffer.buffer("{\"status\":\"ok\"}"));
        serve(router, "/readyz", "application/json", Buffer.buffer("{\"status\":\"ok\"}"));
        serve(router, "/openapi.yaml", "application/yaml", resource("openapi.yaml"));
        router.route().handler(page -> Answers.refuse(page.request(), Problem.noRoute()));
        for (int status : List.of(400, 404)) {
            router.errorHandler(
                    status,
                    page -> Answers.refuse(
                            page.request(), Problem.malformed(400, "The URL or the Host header is malformed.")));
        }
        return router;
    }

    private static void serve(Router router, String path, String mediaType, Buffer content) {
        router.route(path)
                .method(HttpMethod.GET)
                .method(HttpMethod.HEAD)
                .handler(page ->
                        page.response().putHeader("content-type", mediaType).end(content));
    }

    private static Buffer resource(String name) {
        try {
            return Buffer.buffer(new ClassPathResource(name).getContentAsByteArray());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
