package dev.onrush.notification.inbox;

import dev.onrush.platform.failure.Outages;
import dev.onrush.platform.redis.Script;
import dev.onrush.platform.redis.Scripts;
import java.time.Duration;
import java.util.List;
import org.springframework.data.redis.core.ReactiveStringRedisTemplate;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.transaction.support.TransactionSynchronizationManager;
import reactor.core.publisher.Flux;
import reactor.core.scheduler.Schedulers;
import reactor.util.retry.Retry;

/** Tells every replica whose inbox has changed. It is only a hint: a ring that Redis loses delays a push and no more. */
@Component
public class Doorbell {
    /** A pub/sub channel. This service keeps no key in Redis. */
    private static final String CHANNEL = "notification:doorbell";

    /** No user id holds a control character. */
    private static final String SEPARATOR = "\n";

    private static final Script RING = Script.load(Doorbell.class, "ring.lua");

    private final Scripts scripts;
    private final ReactiveStringRedisTemplate redis;

    Doorbell(Scripts scripts, ReactiveStringRedisTemplate redis) {
        this.scripts = scripts;
        this.redis = redis;
    }

    void ringAfterCommit(List<String> users) {
        if (users.isEmpty()) {
            return;
        }
        TransactionSynchronizationManager.registerSynchronization(new TransactionSynchronization() {
            @Override
            public void afterCommit() {
                scripts.run(RING, List.of(), List.of(CHANNEL, String.join(SEPARATOR, users)))
                        .whenComplete((_, failure) -> {
                            if (failure != null) {
                                Outages.report("Announcing notifications", failure);
                            }
                        });
            }
        });
    }

    /** The users who are rung for, from now on and through any outage. */
    public Flux<String> rings() {
        return Flux.defer(() -> redis.listenToChannel(CHANNEL))
                .subscribeOn(Schedulers.boundedElastic())
                .doOnError(failure -> Outages.report("Listening for notifications", failure))
                .retryWhen(Retry.fixedDelay(Long.MAX_VALUE, Duration.ofSeconds(1)))
                .flatMapIterable(ring -> List.of(ring.getMessage().split(SEPARATOR, -1)));
    }
}
