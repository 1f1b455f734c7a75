package dev.onrush.queue.room;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import dev.onrush.platform.input.Check;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Everything about a room that the shop decides. */
@JsonIgnoreProperties({"id", "waiting", "active"})
public record Rules(
        String name,
        Long admitPerSecond,
        Long maxActive,
        @Nullable Instant opensAt,
        Duration passTtl,
        Duration maxPassTtl,
        Duration abandonAfter,
        Boolean paused,
        Boolean allowGuests,
        @Nullable String returnUrl,
        @Nullable String tokenUrl) {
    private static final Duration SHORTEST = Duration.ofSeconds(1);
    private static final Duration LONGEST = Duration.ofDays(1);
    private static final Duration USUAL_TTL = Duration.ofMinutes(5);
    private static final Duration USUAL_MAX_TTL = Duration.ofMinutes(30);

    public Rules {
        name = Check.line("name", name, 200);
        Check.between("admitPerSecond", admitPerSecond, 1, 1_000_000);
        Check.between("maxActive", maxActive, 1, 100_000_000);
        passTtl = Check.between("passTtl", requireNonNullElse(passTtl, USUAL_TTL), SHORTEST, LONGEST);
        maxPassTtl = requireNonNullElse(maxPassTtl, Collections.max(List.of(passTtl, USUAL_MAX_TTL)));
        Check.between("maxPassTtl", maxPassTtl, SHORTEST, LONGEST);
        Check.that(maxPassTtl.compareTo(passTtl) >= 0, "maxPassTtl", "must be at least passTtl, which is " + passTtl);
        abandonAfter = Check.between("abandonAfter", requireNonNullElse(abandonAfter, USUAL_TTL), SHORTEST, LONGEST);
        paused = requireNonNullElse(paused, false);
        allowGuests = requireNonNullElse(allowGuests, false);
        returnUrl = returnUrl == null ? null : Links.absolute("returnUrl", returnUrl);
        tokenUrl = tokenUrl == null ? null : Links.absoluteOrPath("tokenUrl", tokenUrl);
    }

    /** How long an admitted visitor has to collect the pass. */
    public long secondsToCollect() {
        return Math.clamp(passTtl.toSeconds(), 3, 30);
    }

    /** The silence that costs a place. It leaves room for the shortest poll interval, one second. */
    public long secondsToAbandon() {
        return Math.max(2, Math.ceilDiv(abandonAfter.toMillis(), 1_000));
    }

    /**
     * A turn can come at any moment, since the rate can rise and everybody ahead can leave. So even the last in line is
     * asked back in time to collect a pass, and can miss a poll without losing the place.
     */
    public long longestPollSeconds() {
        return Math.max(1, Math.min(secondsToCollect() * 2 / 3, secondsToAbandon() / 3));
    }
}
