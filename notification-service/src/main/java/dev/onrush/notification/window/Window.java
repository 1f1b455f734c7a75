package dev.onrush.notification.window;

import dev.onrush.platform.sql.SqlTime;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * The likes of one item that have not been announced: those with a serial above {@code announcedSerial}.
 *
 * @param known whether the item topic has mentioned the item
 */
record Window(
        String item,
        boolean known,
        String name,
        @Nullable String owner,
        long announcedSerial,
        long lastSerial,
        Instant lastLikedAt) {
    /** How long after its last like a window waits for an unknown item. */
    static final Duration LONGEST_WAIT = Duration.ofDays(1);

    static final String COLUMNS =
            "id AS item, known, COALESCE(name, CAST(id AS CHAR)) AS name, owner, announced_serial, last_serial, last_liked_at";

    static Window read(ResultSet row) throws SQLException {
        return new Window(
                row.getString("item"),
                row.getBoolean("known"),
                row.getString("name"),
                row.getString("owner"),
                row.getLong("announced_serial"),
                row.getLong("last_serial"),
                SqlTime.parse(row.getString("last_liked_at")));
    }

    Instant givesUpAt() {
        return lastLikedAt.plus(LONGEST_WAIT);
    }

    boolean waitsAt(Instant now) {
        return !known && now.isBefore(givesUpAt());
    }
}
