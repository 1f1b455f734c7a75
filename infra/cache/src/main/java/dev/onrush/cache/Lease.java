package dev.onrush.cache;

import dev.onrush.contract.Problem;
import dev.onrush.redis.Script;
import dev.onrush.redis.ScriptReply;
import dev.onrush.redis.Scripts;
import dev.onrush.redis.failure.Outages;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import tools.jackson.databind.json.JsonMapper;

/** One attempt to read an entry in Redis, or else to be the replica that fills it. */
final class Lease {
    /** How long a replica that dies in a load holds up the others. A living one renews. */
    static final Duration LIFETIME = Duration.ofSeconds(3);

    private static final Script LOOK_UP = script("look-up.lua");
    private static final Script SETTLE = script("settle.lua");

    sealed interface Result {}

    record Hit(String json, Duration left) implements Result {}

    record Taken(String holder) implements Result {}

    record Failed(Problem problem) implements Result {}

    record Granted() implements Result {}

    /** Redis is full or does not answer. */
    record Unavailable() implements Result {}

    private final Scripts redis;
    private final List<String> keys;
    private final String id = UUID.randomUUID().toString();

    Lease(Scripts redis, CacheKeys names, String cache, String key) {
        this.redis = redis;
        keys = List.of(names.epoch(cache), names.entry(cache, key));
    }

    /**
     * @param awaited the holder that the last look found, whose failure this caller shares
     * @param unreadable a value to treat as missing
     */
    Result lookUp(String awaited, String unreadable) {
        ScriptReply reply = redis.run(LOOK_UP, keys, List.of(id, LIFETIME.toMillis(), awaited, unreadable))
                .join();
        return switch (reply.text()) {
            case "HIT" -> new Hit(reply.text(), Duration.ofMillis(reply.number()));
            case "TAKEN" -> new Taken(reply.text());
            case "FAILED" -> new Failed(JsonMapper.shared().readValue(reply.text(), Problem.class));
            case "FULL" -> new Unavailable();
            default -> new Granted();
        };
    }

    void renew() {
        settle("RENEW", "", LIFETIME).whenComplete(Outages.reporting("Renewing a lease of the cache"));
    }

    /** False if the entry was invalidated since the lease was granted, or Redis is full. */
    boolean fill(String json, Duration lifetime) {
        return settle("FILL", json, lifetime).join().text().equals("DONE");
    }

    void fail(Problem problem) {
        settle("FAIL", JsonMapper.shared().writeValueAsString(problem), LIFETIME)
                .join();
    }

    private CompletableFuture<ScriptReply> settle(String action, String content, Duration lifetime) {
        return redis.run(SETTLE, keys, List.of(id, action, content, lifetime.toMillis()));
    }

    private static Script script(String file) {
        return Script.load(Lease.class, Script.COMMON, "entry.lua", file);
    }
}
