package dev.onrush.ranking.score;

import dev.onrush.ranking.calendar.ShopCalendar;
import dev.onrush.redis.Script;
import dev.onrush.redis.Scripts;
import java.time.Duration;
import java.util.List;
import org.springframework.stereotype.Component;

/**
 * Each time zone has scores of its own, but all replicas share the consumer groups. So what a replica with another zone has
 * consumed is missing from this zone's scores, until they are rebuilt.
 */
@Component
public record TimeZones(Scripts redis, ShopCalendar calendar) {
    /** The rebuild waits for this long after the other zone's last replica, so that a rolling restart needs only one. */
    private static final Duration SILENCE = Duration.ofSeconds(10);

    private static final Script ANNOUNCE = Script.load(TimeZones.class, Script.COMMON, "announce-zone.lua");

    /** To be called every few seconds. Returns when a zone that has gone was last announced, or 0 if none has. */
    public long announce() {
        return redis.run(
                        ANNOUNCE,
                        List.of(ScoreKeys.ZONES),
                        List.of(calendar.zone().getId(), SILENCE.toMillis()))
                .join()
                .number();
    }
}
