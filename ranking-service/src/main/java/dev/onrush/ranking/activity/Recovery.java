package dev.onrush.ranking.activity;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.stream.Collectors.joining;

import dev.onrush.platform.kafka.Replays;
import dev.onrush.platform.kafka.Subscription;
import dev.onrush.platform.kafka.Topics;
import dev.onrush.ranking.score.Progress;
import dev.onrush.ranking.score.TimeZones;
import dev.onrush.redis.failure.Outages;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.boot.ApplicationArguments;
import org.springframework.boot.ApplicationRunner;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/**
 * Brings back what Redis lost, by replaying the topics from the offsets that it still has. The consumers go on meanwhile:
 * a record from before the rebuild's start is replayed, a later one is theirs, and one that both score counts once.
 */
@Component
public class Recovery implements ApplicationRunner {
    private static final Logger log = LoggerFactory.getLogger(Recovery.class);
    private static final Duration LONGEST_START = Duration.ofSeconds(5);

    /** An event for the caches. */
    public record ScoresRebuilt() {}

    private final Progress progress;
    private final TimeZones zones;
    private final Scoring scoring;
    private final Listing listing;
    private final List<Subscription> subscriptions;
    private final Replays replays;
    private final Topics topics;
    private final ApplicationEventPublisher caches;
    private final CountDownLatch firstLive = new CountDownLatch(1);
    private volatile @Nullable String liveEpoch;
    private volatile boolean unavailable = true;

    Recovery(
            Progress progress,
            TimeZones zones,
            Scoring scoring,
            Listing listing,
            @Qualifier("views") Subscription views,
            @Qualifier("likes") Subscription likes,
            @Qualifier("purchases") Subscription purchases,
            Replays replays,
            Topics topics,
            ApplicationEventPublisher caches) {
        this.caches = caches;
        this.progress = progress;
        this.zones = zones;
        this.scoring = scoring;
        this.listing = listing;
        this.subscriptions = List.of(views, likes, purchases);
        this.replays = replays;
        this.topics = topics;
    }

    /** Whether the last check met an outage or a rebuild. It spares requests the wait for a dead Redis. */
    public boolean wasUnavailable() {
        return unavailable;
    }

    /** Delays readiness a little, so that a healthy replica does not answer its first requests with the fallback. */
    @Override
    public void run(ApplicationArguments arguments) throws InterruptedException {
        if (!firstLive.await(LONGEST_START.toMillis(), MILLISECONDS)) {
            log.warn("Rankings are the fallback until Redis has the scores");
        }
    }

    @Scheduled(fixedDelay = 250)
    void check() {
        try {
            liveEpoch = switch (progress.inspect()) {
                case Progress.Live(String epoch) -> epoch;
                case Progress.Busy _ -> null;
                case Progress.Rebuild rebuild -> rebuild(rebuild) ? rebuild.epoch() : null;
            };
            unavailable = liveEpoch == null;
        } catch (RuntimeException e) {
            liveEpoch = null;
            // After any other failure, requests try Redis themselves, and so show the fault as an error.
            unavailable = Outages.isOutage(e);
            Outages.report("Checking the scores", e);
        }
        if (!unavailable) {
            firstLive.countDown();
        }
    }

    /** The consumers commit only what Redis has taken. If the epoch has not ended, Redis has kept it too. */
    @Scheduled(fixedDelay = 2_000)
    void checkpoint() {
        String epoch = liveEpoch;
        long otherZoneLeftAt = zones.announce();
        if (epoch != null) {
            String sources = sources(otherZoneLeftAt);
            subscriptions.forEach(
                    subscription -> progress.advance(epoch, sources, topics.committed(subscription.group())));
        }
    }

    private boolean rebuild(Progress.Rebuild rebuild) {
        liveEpoch = null;
        unavailable = true;
        String sources = sources(zones.announce());
        boolean whole = subscriptions.stream()
                .allMatch(subscription -> replays.replay(subscription.topic(), rebuild.from(), (messages, offsets) -> {
                    scoring.scoreAgain(messages);
                    return progress.advance(rebuild.epoch(), sources, offsets);
                }));
        if (whole) {
            listing.catchUp(() -> progress.advance(rebuild.epoch(), sources, Map.of()));
        }
        whole = whole && progress.goLive(rebuild.epoch(), sources);
        log.info(whole ? "The scores have caught up with Kafka" : "The rebuild of the scores starts over");
        if (whole) {
            caches.publishEvent(new ScoresRebuilt());
        }
        return whole;
    }

    /** Offsets say what has been scored only while the topics stay the same, and no other time zone has consumed them. */
    private String sources(long otherZoneLeftAt) {
        return subscriptions.stream()
                .map(subscription -> topics.id(subscription.topic()))
                .collect(joining(" ", "", " " + otherZoneLeftAt));
    }
}
