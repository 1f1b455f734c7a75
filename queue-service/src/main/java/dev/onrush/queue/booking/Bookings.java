package dev.onrush.queue.booking;

import static java.util.Objects.requireNonNullElse;

import dev.onrush.platform.sql.SqlTime;
import dev.onrush.platform.web.Page;
import dev.onrush.platform.web.Paging;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Reads bookings, each time along an index. */
@Component
public class Bookings {
    /** The little that a seat map needs of a booking. */
    public record Occupant(long number, String user, boolean confirmed, List<String> seats) {}

    private final JdbcClient sql;

    Bookings(JdbcClient sql) {
        this.sql = sql;
    }

    /** The show's live bookings with a number above the given one. */
    public List<Occupant> occupants(String show, long after, Instant now) {
        return sql.sql("""
                        SELECT number, user_id, state, seats FROM booking FORCE INDEX (booking_live)
                        WHERE show_id = ? AND state IN ('HELD', 'CONFIRMED') AND number > ?
                            AND (state = 'CONFIRMED' OR expires_at > ?)""")
                .params(show, after, SqlTime.of(now))
                .query((row, _) -> new Occupant(
                        row.getLong(1), row.getString(2), row.getString(3).equals("CONFIRMED"), BookingRows.seats(row)))
                .list();
    }

    /** These users' bookings in the show that take seats or were made with one of these keys. */
    public List<Booking> bearingOn(String show, Set<String> users, Set<String> idempotencyKeys) {
        return where(
                "FORCE INDEX (booking_request) WHERE show_id = :show AND user_id IN (:users) AND (state IN ('HELD', 'CONFIRMED') OR idempotency_key IN (:keys))",
                Map.of("show", show, "users", users, "keys", idempotencyKeys));
    }

    public List<Booking> madeWith(Set<String> passes) {
        return passes.isEmpty() ? List.of() : where("WHERE pass IN (:passes)", Map.of("passes", passes));
    }

    Optional<Booking> find(String id) {
        return where("WHERE id = :id", Map.of("id", id)).stream().findFirst();
    }

    Page<Booking> newestFirst(@Nullable String user, @Nullable String show, Paging paging) {
        String filter = (user == null ? "" : "user_id = :user AND ") + (show == null ? "" : "show_id = :show AND ");
        return paging.page(
                where(
                        "WHERE " + filter + "number < :before ORDER BY number DESC LIMIT " + paging.rowsToFetch(),
                        Map.of(
                                "user",
                                requireNonNullElse(user, ""),
                                "show",
                                requireNonNullElse(show, ""),
                                "before",
                                paging.before())),
                Booking::number);
    }

    List<Long> overdue(Instant now, int limit) {
        return sql.sql(
                        "SELECT number FROM booking WHERE state = 'HELD' AND expires_at <= ? ORDER BY expires_at LIMIT ?")
                .params(SqlTime.of(now), limit)
                .query((row, _) -> row.getLong(1))
                .list();
    }

    /** Every change locks by primary key first, so no two changes take a booking's index entries in opposite order. */
    Booking lock(long number) {
        return where("WHERE number = :number FOR UPDATE", Map.of("number", number))
                .getFirst();
    }

    List<Booking> lockUnlessBusy(List<Long> numbers) {
        return where(
                "FORCE INDEX (PRIMARY) WHERE number IN (:numbers) FOR UPDATE SKIP LOCKED", Map.of("numbers", numbers));
    }

    private List<Booking> where(String clause, Map<String, ?> parameters) {
        return sql.sql("SELECT * FROM booking " + clause)
                .params(parameters)
                .query(BookingRows::read)
                .list();
    }
}
