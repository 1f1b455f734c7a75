package dev.onrush.gateway.upstream;

import dev.onrush.platform.contract.Caller;
import dev.onrush.platform.contract.RequestIds;
import dev.onrush.platform.contract.UserIds;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServerRequest;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A request on its way to a service.
 *
 * @param target the path and query
 */
record Call(
        HttpServerRequest request,
        String target,
        Caller caller,
        Buffer body,
        @Nullable Keeper keeper) {
    /** What the client said that may go through, and who the client is. */
    Map<String, String> headers() {
        Map<String, String> headers = Relay.requestHeaders(request);
        headers.put(RequestIds.HEADER, request.response().headers().get(RequestIds.HEADER));
        if (keeper != null) {
            headers.remove("if-none-match");
        }
        if (caller.hasKey()) {
            headers.put(Caller.KEY_HEADER, "true");
        }
        if (caller.user() != null) {
            headers.put(Caller.USER_HEADER, UserIds.toHeader(caller.user()));
        }
        return headers;
    }
}
