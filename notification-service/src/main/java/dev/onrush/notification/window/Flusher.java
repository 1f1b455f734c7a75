package dev.onrush.notification.window;

import dev.onrush.platform.sql.SqlTime;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Finds the windows that are due. A window is a row, so one job on each replica serves any number of them. */
@Component
class Flusher {
    private static final int BATCH = 500;
    private static final String SELECT = "SELECT " + Window.COLUMNS + " FROM item ";
    private static final String DUE = "FORCE INDEX (item_due) WHERE due_at <= ? ORDER BY due_at LIMIT ";

    /** A window that is this late is waited for. */
    private static final Duration OVERDUE = Duration.ofMillis(500);

    private final JdbcClient sql;
    private final TransactionTemplate transaction;
    private final Flush flush;
    private final Clock clock;

    Flusher(JdbcClient sql, TransactionTemplate transaction, Flush flush, Clock clock) {
        this.sql = sql;
        this.transaction = transaction;
        this.flush = flush;
        this.clock = clock;
    }

    /** Skips the items that are locked, so that replicas share the work. */
    @Scheduled(fixedDelay = 250)
    void flushDue() {
        boolean more = !dueItems(clock.instant()).isEmpty();
        while (more) {
            more = flush(SELECT + DUE + BATCH + " FOR UPDATE SKIP LOCKED") == BATCH;
        }
    }

    /** In a rush of likes an item is locked nearly all the time, and would be skipped for as long as the rush lasts. */
    @Scheduled(fixedDelay = 500)
    void flushBusiest() {
        for (String item : dueItems(clock.instant().minus(OVERDUE))) {
            flush(SELECT + "FORCE INDEX (PRIMARY) WHERE due_at <= ? AND id = ? FOR UPDATE", item);
        }
    }

    private List<String> dueItems(Instant time) {
        return sql.sql("SELECT id FROM item " + DUE + 20)
                .param(SqlTime.of(time))
                .query((row, _) -> row.getString(1))
                .list();
    }

    private int flush(String lockingQuery, Object... more) {
        return transaction.execute(_ -> {
            Instant now = clock.instant();
            List<Window> due = sql.sql(lockingQuery)
                    .param(SqlTime.of(now))
                    .params(more)
                    .query((row, _) -> Window.read(row))
                    .list();
            flush.close(due, now);
            return due.size();
        });
    }
}
