package dev.onrush.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import org.springframework.jdbc.core.simple.JdbcClient;

/** What MySQL is doing now. */
public final class Statements {

    private Statements() {}

    /** Waits for a running statement whose start is LIKE the pattern. One that waits for a lock is running. */
    public static void awaitRunning(JdbcClient sql, String pattern) {
        Eventually.holds(() -> assertThat(sql.sql("SELECT id FROM information_schema.processlist WHERE info LIKE ?")
                        .param(pattern + "%")
                        .query(Long.class)
                        .list())
                .as(pattern)
                .isNotEmpty());
    }
}
