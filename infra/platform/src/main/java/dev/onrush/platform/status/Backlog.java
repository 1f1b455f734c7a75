package dev.onrush.platform.status;

import dev.onrush.platform.sql.SqlTime;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import org.springframework.jdbc.core.simple.JdbcClient;

/** What waits in a service's own tables. Counting stops at a bound, so a long outage does not make it dearer. */
record Backlog(long outboxDepth, long outboxAgeSeconds, long deadLetters) {
    private static final int MOST_COUNTED = 10_000;

    static Backlog read(JdbcClient sql, Clock clock) {
        return sql.sql("""
                        SELECT COUNT(*) AS depth, MIN(happened_at) AS oldest,
                               (SELECT COUNT(*) FROM (SELECT id FROM dead_letter LIMIT :most) letters) AS dead_letters
                        FROM (SELECT happened_at FROM outbox ORDER BY id LIMIT :most) head""")
                .param("most", MOST_COUNTED)
                .query((row, _) -> {
                    Instant oldest = SqlTime.parseNullable(row.getString("oldest"));
                    long age = oldest == null
                            ? 0
                            : Duration.between(oldest, clock.instant()).toSeconds();
                    return new Backlog(row.getLong("depth"), Math.max(0, age), row.getLong("dead_letters"));
                })
                .single();
    }
}
