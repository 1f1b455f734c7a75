package dev.onrush.gateway.upstream;

import io.vertx.core.Future;
import io.vertx.core.http.HttpClientResponse;
import java.util.Optional;

/** Gets the first look at a service's answer, which is then asked for without conditions so that it is whole. */
public interface Keeper {
    /** Answers the client itself, or returns nothing and leaves the answer unread. */
    Optional<Future<Void>> take(HttpClientResponse answer);
}
