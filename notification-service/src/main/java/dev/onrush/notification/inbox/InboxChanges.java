package dev.onrush.notification.inbox;

import dev.onrush.redis.Script;
import dev.onrush.redis.Scripts;
import dev.onrush.redis.failure.Outages;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import org.springframework.data.redis.core.ReactiveStringRedisTemplate;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.transaction.support.TransactionSynchronizationManager;
import reactor.core.publisher.Flux;
import reactor.core.scheduler.Schedulers;
import reactor.util.retry.Retry;

/** Tells every replica whose inbox has changed. Streams also poll, so a message that Redis loses only delays a push. */
@Component
public class InboxChanges {
    /** A pub/sub channel. This service keeps no key in Redis. */
    private static final String CHANNEL = "notification:doorbell";

    /** No user id holds a control character. */
    private static final String SEPARATOR = "\n";

    private static final Script PUBLISH = Script.load(InboxChanges.class, "publish-changes.lua");

    private final Scripts scripts;
    private final ReactiveStringRedisTemplate redis;

    InboxChanges(Scripts scripts, ReactiveStringRedisTemplate redis) {
        this.scripts = scripts;
        this.redis = redis;
    }

    void publishAfterCommit(Collection<String> users) {
        TransactionSynchronizationManager.registerSynchronization(new TransactionSynchronization() {
            @Override
            public void afterCommit() {
                scripts.run(PUBLISH, List.of(), List.of(CHANNEL, String.join(SEPARATOR, users)))
                        .whenComplete(Outages.reporting("Announcing notifications"));
            }
        });
    }

    /** The users whose inboxes change from this moment on. It subscribes again after an outage. */
    public Flux<String> changedUsers() {
        return Flux.defer(() -> redis.listenToChannel(CHANNEL))
                .subscribeOn(Schedulers.boundedElastic())
                .doOnError(failure -> Outages.report("Listening for notifications", failure))
                .retryWhen(Retry.fixedDelay(Long.MAX_VALUE, Duration.ofSeconds(1)))
                .flatMapIterable(change -> List.of(change.getMessage().split(SEPARATOR, -1)));
    }
}
