package dev.onrush.ranking.score;

import dev.onrush.ranking.calendar.Period;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;

/** Every Redis key of the scores. The hash tag is the time zone, so a change of zone starts afresh and is rebuilt. */
final class ScoreKeys {
    /** A hash that never expires, and that all zones share: a zone to when a replica with it last ran. */
    static final String ZONES = "ranking:zones";

    private final String prefix;

    ScoreKeys(ZoneId zone) {
        prefix = "ranking:{" + zone.getId() + "}:";
    }

    /** In the order in which scores.lua takes them. Those of a day or week expire as {@link ShopCalendar#timeToKeep} says. */
    List<String> of(List<Period> periods) {
        // These four never expire.
        List<String> keys = new ArrayList<>(List.of(
                prefix + "state", // hash: the epoch, who is rebuilding it, its points, topics and item change
                prefix + "offsets", // hash: topic-partition to the offset before which all is scored
                prefix + "manifest", // sorted set: those of the keys below that should exist, by expiry
                prefix + "unchecked")); // sorted set: the items to look up in the catalogue, by when they began to wait
        for (Period period : periods) {
            keys.add(prefix + period + ":scores"); // sorted set: active item to minus its score, so ties go by id
            keys.add(prefix + period + ":categories"); // sorted set: every category's list, as categories.lua describes
            keys.add(
                    prefix + period + ":filed"); // hash: item to the score and categories of its entries in those lists
            keys.add(prefix + period + ":unlisted"); // hash: item to its points that are in no list, or not yet
            // hash, for a day or week: an action hash's first 3 characters to the rests
            // sorted set, for trending: the actions by their second
            keys.add(prefix + period + ":counted");
            keys.add(prefix + period + ":users"); // hash, for days: an actor's hash to how many actions have counted
        }
        return keys;
    }
}
