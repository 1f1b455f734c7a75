package dev.onrush.queue.room;

import dev.onrush.contract.Problem;
import dev.onrush.contract.ProblemException;
import dev.onrush.platform.input.Json;
import dev.onrush.redis.failure.Outages;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * A room's row.
 *
 * @param version counts the edits, so that a late one cannot undo a newer one in Redis. It goes on through a deletion.
 * @param firstVersion the version of the latest creation or deletion. What Redis holds under a lower one belongs to an
 *     earlier room with this id.
 * @param standings by user, in the order in which they were set
 */
public record Room(
        long number,
        String id,
        Rules rules,
        long version,
        long firstVersion,
        boolean deleted,
        Map<String, Standing> standings) {
    public static final Problem UNKNOWN = Problem.notFound("No room has this id.");

    public static boolean isUnknown(Throwable failure) {
        return Outages.cause(failure, ProblemException.class)
                .filter(e -> e.problem().equals(UNKNOWN))
                .isPresent();
    }

    /** Throws a 404 if there is no row, or only that of a deleted room. */
    static Room existing(Optional<Room> row) {
        return row.filter(room -> !room.deleted).orElseThrow(UNKNOWN::exception);
    }

    /** As standings.lua takes them. */
    String standingsForRedis() {
        Map<String, String> byUser = new HashMap<>();
        standings.forEach((user, standing) ->
                byUser.put(user, standing == Standing.BANNED ? "banned" : String.valueOf(byUser.size())));
        return Json.text(byUser);
    }

    boolean takesVisitors() {
        return !deleted && !rules.archived();
    }
}
