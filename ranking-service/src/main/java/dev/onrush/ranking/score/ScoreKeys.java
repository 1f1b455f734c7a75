package dev.onrush.ranking.score;

import dev.onrush.ranking.calendar.Period;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;

/** Every Redis key of the scores. The hash tag is the time zone, so a change of zone starts afresh and is rebuilt. */
final class ScoreKeys {
    private final String prefix;

    ScoreKeys(ZoneId zone) {
        prefix = "ranking:{" + zone.getId() + "}:";
    }

    /** In the order in which scores.lua takes them. A period's keys expire as {@link ShopCalendar#timeToKeep} says. */
    List<String> of(List<Period> periods) {
        List<String> keys = new ArrayList<>(List.of(
                prefix + "state", // hash: whether the scores are whole, and who is rebuilding them. Never expires.
                prefix + "offsets", // hash: topic-partition to the offset before which all is scored. Never expires.
                prefix + "manifest")); // sorted set: the periods' keys that should exist, by expiry. Never expires.
        for (Period period : periods) {
            keys.add(prefix + period + ":scores"); // sorted set: item to minus its score, so ties go by ascending id
            keys.add(prefix + period + ":counted"); // hash: a mark's first three characters to the rests, joined
        }
        return keys;
    }
}
