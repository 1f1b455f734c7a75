package dev.onrush.gateway.upstream;

import dev.onrush.platform.contract.Caller;
import dev.onrush.platform.contract.Problem;
import dev.onrush.platform.contract.UserIds;
import io.vertx.core.Future;
import io.vertx.core.MultiMap;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpClient;
import io.vertx.core.http.HttpClientRequest;
import io.vertx.core.http.HttpClientResponse;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.core.http.RequestOptions;
import java.util.List;
import java.util.concurrent.TimeoutException;

/** Passes requests to one service. It never queues: past its bound, or without a healthy replica, the answer is 503. */
final class Forwarder {
    /** Only these go through, so a client cannot send anything that a service would take for the gateway's word. */
    private static final List<String> REQUEST_HEADERS = List.of("accept");

    private static final List<String> RESPONSE_HEADERS =
            List.of("content-type", "content-disposition", "retry-after", "www-authenticate", "allow");

    record Call(HttpServerRequest request, String target, Caller caller, Buffer body) {}

    private final HttpClient client;
    private final Replicas replicas;
    private final UpstreamSettings settings;
    private final int maxInFlight;
    private final Problem busy;
    private final Problem silent;
    private int inFlight;

    Forwarder(String service, HttpClient client, Replicas replicas, UpstreamSettings settings, int maxInFlight) {
        this.client = client;
        this.replicas = replicas;
        this.settings = settings;
        this.maxInFlight = maxInFlight;
        busy = Problem.unavailable("The " + service + " service has too many requests waiting. Try again.");
        silent = Problem.unavailable("The " + service + " service did not answer. The request is safe to repeat.");
    }

    Future<Void> forward(Call call) {
        if (inFlight >= maxInFlight) {
            return Future.failedFuture(busy.exception());
        }
        inFlight++;
        // Every request of the API is safe to repeat, so a replica that dies costs its callers nothing.
        return attempt(call)
                .recover(failure -> failure instanceof TimeoutException ? Future.failedFuture(failure) : attempt(call))
                .transform(result -> {
                    inFlight--;
                    return result.succeeded() ? Future.succeededFuture() : Future.failedFuture(silent.exception());
                });
    }

    private Future<Void> attempt(Call call) {
        return replicas.pick().compose(replica -> {
            replica.inFlight++;
            return client.request(new RequestOptions(replica.address)
                            .setMethod(call.request.method())
                            .setURI(call.target)
                            .setTimeout(settings.timeout().toMillis()))
                    .compose(upstream -> send(upstream, call).compose(answer -> relay(answer, call.request.response())))
                    .andThen(result -> {
                        replica.inFlight--;
                        if (result.failed() && !(result.cause() instanceof TimeoutException)) {
                            replica.healthy = false;
                        }
                    });
        });
    }

    private Future<HttpClientResponse> send(HttpClientRequest upstream, Call call) {
        // The futures below report every failure. Without a handler, Vert.x would log each one as well.
        upstream.exceptionHandler(_ -> {});
        copy(REQUEST_HEADERS, call.request.headers(), upstream.headers());
        upstream.putHeader(Caller.SECRET_HEADER, settings.internalSecret());
        if (call.caller.hasKey()) {
            upstream.putHeader(Caller.KEY_HEADER, "true");
        }
        if (call.caller.user() != null) {
            upstream.putHeader(Caller.USER_HEADER, UserIds.toHeader(call.caller.user()));
        }
        // Every body is JSON, whatever curl or a browser called it.
        return call.body.length() == 0
                ? upstream.send()
                : upstream.putHeader("content-type", "application/json").send(call.body);
    }

    /** An answer of known length is read whole, so that it can still become a 503. Any other streams at the client's pace. */
    private static Future<Void> relay(HttpClientResponse answer, HttpServerResponse response) {
        if (answer.statusCode() == 204 || answer.headers().contains("content-length")) {
            return answer.body()
                    .onSuccess(body -> begin(answer, response).end(body))
                    .mapEmpty();
        }
        answer.pipe()
                .endOnFailure(false)
                .to(begin(answer, response).setChunked(true))
                .onFailure(_ -> {
                    answer.request().cancel();
                    response.reset();
                });
        response.closeHandler(_ -> answer.request().cancel());
        return Future.succeededFuture();
    }

    private static HttpServerResponse begin(HttpClientResponse answer, HttpServerResponse response) {
        copy(RESPONSE_HEADERS, answer.headers(), response.headers());
        return response.setStatusCode(answer.statusCode());
    }

    private static void copy(List<String> names, MultiMap from, MultiMap to) {
        for (String name : names) {
            String value = from.get(name);
            if (value != null) {
                to.set(name, value);
            }
        }
    }
}
