package dev.onrush.platform.web;

import java.util.concurrent.CompletableFuture;
import org.springframework.http.HttpMethod;

/**
 * A bean that mounts a route on Reactor Netty, in front of WebFlux.
 *
 * @param path holds one variable, {@code {id}}
 * @param readsBody whether the handler waits for the body, whose size the gateway has bounded
 */
public record HotRoute(HttpMethod method, String path, Role role, boolean readsBody, Handler handler) {
    public HotRoute(HttpMethod method, String path, Role role, Handler handler) {
        this(method, path, role, false, handler);
    }

    /** Runs on an event loop, so it must never block. */
    public interface Handler {
        CompletableFuture<Reply> handle(HotRequest request);
    }
}
