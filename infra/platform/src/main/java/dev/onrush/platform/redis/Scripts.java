package dev.onrush.platform.redis;

import static java.util.concurrent.CompletableFuture.failedFuture;

import dev.onrush.platform.failure.Outages;
import io.lettuce.core.AbstractRedisClient;
import io.lettuce.core.RedisClient;
import io.lettuce.core.RedisNoScriptException;
import io.lettuce.core.ScriptOutputType;
import io.lettuce.core.api.async.RedisScriptingAsyncCommands;
import io.lettuce.core.cluster.RedisClusterClient;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.event.ApplicationStartedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.data.redis.connection.lettuce.LettuceConnectionFactory;
import org.springframework.stereotype.Component;

/** Runs scripts on the primary over one pipelined connection, and never blocks the caller. */
@Component
public class Scripts {
    private final LettuceConnectionFactory factory;
    private volatile @Nullable CompletableFuture<RedisScriptingAsyncCommands<String, String>> connection;

    Scripts(LettuceConnectionFactory factory) {
        this.factory = factory;
    }

    /** The keys must share a hash tag. */
    public CompletableFuture<ScriptReply> run(Script script, List<String> keys, List<?> arguments) {
        String[] names = keys.toArray(String[]::new);
        String[] values = new String[arguments.size()];
        Arrays.setAll(values, i -> arguments.get(i).toString());
        return connection()
                .thenCompose(redis -> redis.<List<Object>>evalsha(script.sha(), ScriptOutputType.MULTI, names, values)
                        .exceptionallyCompose(failure -> failure instanceof RedisNoScriptException
                                ? redis.eval(script.source(), ScriptOutputType.MULTI, names, values)
                                : failedFuture(failure)))
                .thenApply(ScriptReply::new);
    }

    /** Otherwise a new replica's first request would pay for finding the primary, and fail if that took too long. */
    @EventListener(ApplicationStartedEvent.class)
    void connectBeforeReady() {
        try {
            connection().join();
        } catch (CompletionException e) {
            Outages.report("Connecting to Redis", e);
        }
    }

    /** Tries again at each use until it has connected, so that a service starts while Redis is down. Then Lettuce reconnects. */
    private CompletableFuture<RedisScriptingAsyncCommands<String, String>> connection() {
        var current = connection;
        return current == null || current.isCompletedExceptionally() ? connect() : current;
    }

    private synchronized CompletableFuture<RedisScriptingAsyncCommands<String, String>> connect() {
        var current = connection;
        if (current == null || current.isCompletedExceptionally()) {
            current = CompletableFuture.supplyAsync(this::open, Thread::startVirtualThread);
            connection = current;
        }
        return current;
    }

    private RedisScriptingAsyncCommands<String, String> open() {
        AbstractRedisClient client = factory.getRequiredNativeClient();
        return client instanceof RedisClusterClient cluster
                ? cluster.connect().async()
                : ((RedisClient) client).connect().async();
    }
}
