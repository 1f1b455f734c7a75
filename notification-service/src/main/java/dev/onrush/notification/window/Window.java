package dev.onrush.notification.window;

import static java.util.Objects.requireNonNullElse;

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
        String item, boolean known, String name, @Nullable String owner, long announcedSerial, Instant lastLikedAt) {
    /** How long after its last like a window waits for an unknown item. */
    static final Duration PATIENCE = Duration.ofDays(1);

    static final String COLUMNS = "id, known, name, owner, announced_serial, last_liked_at";

    static Window read(ResultSet row) throws SQLException {
        String item = row.getString("id");
        return new Window(
                item,
                row.getBoolean("known"),
                requireNonNullElse(row.getString("name"), item),
                row.getString("owner"),
                row.getLong("announced_serial"),
                SqlTime.parse(row.getString("last_liked_at")));
    }

    Instant givesUpAt() {
        return lastLikedAt.plus(PATIENCE);
    }

    boolean waitsAt(Instant now) {
        return !known && now.isBefore(givesUpAt());
    }
}
