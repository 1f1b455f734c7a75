package dev.onrush.testkit;

import dev.onrush.stack.client.Client;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Flow;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Reads server-sent events as a browser does, but never reconnects. */
public final class EventStream implements AutoCloseable {

    private static final HttpClient HTTP = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .build();

    public record Event(String name, long id, JsonNode data, Instant receivedAt) {}

    private final List<Event> events = new CopyOnWriteArrayList<>();
    private final AtomicInteger comments = new AtomicInteger();
    private final CompletableFuture<Boolean> opened = new CompletableFuture<>();
    private final CompletableFuture<HttpResponse<Void>> exchange;
    private volatile long lastId;

    /** Returns once the first lines have come, and throws if the answer is no stream. */
    public EventStream(Client client, String path) {
        HttpRequest.Builder request =
                HttpRequest.newBuilder(URI.create(client.url() + path)).header("Accept", "text/event-stream");
        client.headers().forEach(request::setHeader);
        exchange = HTTP.sendAsync(request.build(), HttpResponse.BodyHandlers.fromLineSubscriber(new Lines()));
        exchange.whenComplete((answer, failure) ->
                opened.completeExceptionally(new IllegalStateException("No stream: " + answer, failure)));
        opened.orTimeout(1, TimeUnit.MINUTES).join();
    }

    public List<Event> events() {
        return List.copyOf(events);
    }

    public List<Long> ids() {
        return events.stream().map(Event::id).toList();
    }

    /** What a browser would resume from. */
    public long lastId() {
        return lastId;
    }

    public int comments() {
        return comments.get();
    }

    public boolean hasEnded() {
        return exchange.isDone();
    }

    @Override
    public void close() {
        exchange.cancel(true);
    }

    private final class Lines implements Flow.Subscriber<String> {
        private final Map<String, String> fields = new HashMap<>();

        @Override
        public void onSubscribe(Flow.Subscription subscription) {
            subscription.request(Long.MAX_VALUE);
        }

        @Override
        public void onNext(String line) {
            if (line.startsWith(":")) {
                comments.incrementAndGet();
            } else if (!line.isEmpty()) {
                String[] field = line.split(": ?", 2);
                fields.put(field[0], field[field.length - 1]);
            } else {
                long id = Long.parseLong(fields.getOrDefault("id", String.valueOf(lastId)));
                if (fields.containsKey("data")) {
                    events.add(new Event(
                            fields.getOrDefault("event", "message"),
                            id,
                            JsonMapper.shared().readTree(fields.get("data")),
                            Instant.now()));
                }
                lastId = id;
                fields.clear();
                opened.complete(true);
            }
        }

        @Override
        public void onError(Throwable failure) {}

        @Override
        public void onComplete() {}
    }
}
