package dev.onrush.platform.warmup;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.onrush.contract.Caller;
import dev.onrush.contract.RequestIds;
import dev.onrush.contract.link.LinkMessage;
import dev.onrush.contract.link.LinkWriter;
import io.netty.buffer.Unpooled;
import io.netty.handler.codec.http.websocketx.BinaryWebSocketFrame;
import io.netty.handler.codec.http.websocketx.PingWebSocketFrame;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import reactor.core.publisher.Mono;
import reactor.netty.ByteBufFlux;
import reactor.netty.Connection;
import reactor.netty.http.HttpProtocol;
import reactor.netty.http.client.HttpClient;
import reactor.netty.http.client.WebsocketClientSpec;

/** Calls this replica as a gateway would, on its own port. */
public final class WarmUpClient implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(5);

    /** A sale has lone requests and large batches. A path that is left out here would be compiled again then. */
    private static final int[] IN_FLIGHT = {1, 4, 4, 8, 8, 8, 16, 16, 64};

    private final Map<Integer, CompletableFuture<LinkMessage>> waiting = new ConcurrentHashMap<>();
    private final HttpClient http;
    private final Connection link;
    private final LinkWriter requests;
    private final String secret;
    private int lastNumber;

    WarmUpClient(String host, int port, String secret) {
        this.secret = secret;
        http = HttpClient.newConnection()
                .host(host)
                .port(port)
                .headers(headers -> headers.set(Caller.SECRET_HEADER, secret));
        link = requireNonNull(http.websocket(WebsocketClientSpec.builder()
                        .maxFramePayloadLength(LinkMessage.LARGEST_MESSAGE)
                        .build())
                .uri(LinkMessage.PATH)
                .connect()
                .block(PATIENCE));
        link.inbound()
                .receive()
                .skip(1)
                .subscribe(
                        message -> LinkMessage.readAll(
                                message,
                                answer -> requireNonNull(waiting.remove(answer.number()))
                                        .complete(answer)),
                        _ -> {});
        requests = new LinkWriter(
                link.channel().eventLoop(),
                message -> link.channel().writeAndFlush(new BinaryWebSocketFrame(Unpooled.wrappedBuffer(message))));
    }

    /** Has this many users call a hot route, given as {@code POST /v1/…}. The same users come each time. */
    public List<LinkMessage> crowd(String line, int users, Integer... expectedStatuses) {
        return crowd(line, users, Map.of(), expectedStatuses);
    }

    public List<LinkMessage> crowd(
            String line, int users, Map<String, String> extraHeaders, Integer... expectedStatuses) {
        return crowd(line, users, extraHeaders, "", expectedStatuses);
    }

    public List<LinkMessage> crowd(
            String line, int users, Map<String, String> extraHeaders, String body, Integer... expectedStatuses) {
        List<CompletableFuture<LinkMessage>> answers = new ArrayList<>();
        for (int user = 0; user < users; user++) {
            int inFlight = IN_FLIGHT[user / 128 % IN_FLIGHT.length];
            if (user >= inFlight) {
                await(answers.get(user - inFlight));
            }
            Map<String, String> headers = new HashMap<>(extraHeaders);
            headers.put(Caller.SECRET_HEADER, secret);
            headers.put(RequestIds.HEADER, "warm-up");
            headers.put(Caller.USER_HEADER, "rehearsal-" + user);
            answers.add(new CompletableFuture<>());
            waiting.put(++lastNumber, answers.getLast());
            requests.write(new LinkMessage(lastNumber, line, headers, body.getBytes(UTF_8)));
        }
        List<LinkMessage> all = answers.stream().map(WarmUpClient::await).toList();
        List<String> expected = Stream.of(expectedStatuses).map(String::valueOf).toList();
        all.stream()
                .filter(answer -> !expected.contains(answer.line()))
                .findAny()
                .ifPresent(answer -> {
                    throw new IllegalStateException(line + " was answered " + answer.line());
                });
        return all;
    }

    /** Reads an ordinary route with the key. The classes that this loads would otherwise undo compiled code later. */
    public void get(String path) {
        drain(asKey().get().uri(path));
    }

    /** Sends an ordinary route a body that it refuses, for the same reason. */
    public void putInvalid(String path, String json) {
        drain(asKey().headers(headers -> headers.set("content-type", "application/json"))
                .put()
                .uri(path)
                .send(ByteBufFlux.fromString(Mono.just(json))));
    }

    /** What a gateway sends besides requests. */
    void probe() {
        link.channel().writeAndFlush(new PingWebSocketFrame());
        drain(http.get().uri("/readyz"));
    }

    private HttpClient asKey() {
        return http.protocol(HttpProtocol.H2C).headers(headers -> headers.set(Caller.KEY_HEADER, "default"));
    }

    private static void drain(HttpClient.ResponseReceiver<?> request) {
        request.responseContent().then().block(PATIENCE);
    }

    @Override
    public void close() {
        link.dispose();
    }

    private static LinkMessage await(CompletableFuture<LinkMessage> answer) {
        try {
            return answer.get(PATIENCE.toMillis(), MILLISECONDS);
        } catch (InterruptedException | ExecutionException | TimeoutException e) {
            throw new CompletionException(e);
        }
    }
}
