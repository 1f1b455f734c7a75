package dev.onrush.notification.window;

import dev.onrush.platform.sql.SqlTime;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Gatherers;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Finds the windows that are due. A window is a row, so one job on each replica serves any number of them. */
@Component
record DueWindows(JdbcClient sql, TransactionTemplate transaction, WindowCloser closer, Clock clock) {
    static final int BATCH = 500;
    /** Several batches, so that a replica which finds one locked goes on to the next. */
    private static final int MOST_DUE = 10 * BATCH;

    /** While MySQL works on one batch, this replica prepares the other. */
    private static final int BATCHES_AT_ONCE = 2;

    private static final int MOST_OVERDUE = 20;

    /**
     * Items are locked by primary key alone. Going through item_due would keep that index's entry locked even for an item
     * that is skipped, and deadlock with the item's holder, who has to change the entry.
     */
    private static final String LOCK = "SELECT " + Window.COLUMNS
            + " FROM item FORCE INDEX (PRIMARY) WHERE id IN (:items) AND due_at <= :now ORDER BY due_at FOR UPDATE";

    /** Once a window is this late, its item's lock is waited for instead of skipped. */
    private static final Duration OVERDUE = Duration.ofMillis(500);

    /** Skips the items that are locked, so that replicas share the work. */
    @Scheduled(fixedDelay = 250)
    void closeDue() {
        boolean more = true;
        while (more) {
            List<String> due = dueItems(clock.instant(), MOST_DUE);
            int closed = due.stream()
                    .gather(Gatherers.windowFixed(BATCH))
                    .gather(Gatherers.mapConcurrent(BATCHES_AT_ONCE, batch -> close(LOCK + " SKIP LOCKED", batch)))
                    .mapToInt(Integer::intValue)
                    .sum();
            more = due.size() == MOST_DUE && closed > 0;
        }
    }

    /** In a rush of likes an item is locked nearly all the time, and would be skipped for as long as the rush lasts. */
    @Scheduled(fixedDelay = 500)
    void closeOverdue() {
        for (String item : dueItems(clock.instant().minus(OVERDUE), MOST_OVERDUE)) {
            close(LOCK, List.of(item));
        }
    }

    private List<String> dueItems(Instant time, int most) {
        return sql.sql("SELECT id FROM item FORCE INDEX (item_due) WHERE due_at <= :now ORDER BY due_at LIMIT :most")
                .param("most", most)
                .param("now", SqlTime.of(time))
                .query((row, _) -> row.getString("id"))
                .list();
    }

    private int close(String lockingQuery, List<String> items) {
        return transaction.execute(_ -> {
            Instant now = clock.instant();
            List<Window> due = sql.sql(lockingQuery)
                    .param("now", SqlTime.of(now))
                    .param("items", items)
                    .query((row, _) -> Window.read(row))
                    .list();
            closer.close(due, now);
            return due.size();
        });
    }
}
