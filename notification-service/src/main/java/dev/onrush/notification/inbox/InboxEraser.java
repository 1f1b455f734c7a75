package dev.onrush.notification.inbox;

import dev.onrush.platform.erasure.Eraser;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Deletes a user's inbox. Its ids then start again from 1, so its row goes only together with the last notification. */
@Component
record InboxEraser(JdbcClient sql, TransactionTemplate transaction) implements Eraser {
    private static final int BATCH = 1_000;

    @Override
    public void erase(String user) {
        boolean more = true;
        while (more) {
            more = transaction.execute(_ -> eraseBatch(user));
        }
    }

    private boolean eraseBatch(String user) {
        // This locks the inbox, also one that has no row.
        sql.sql("INSERT INTO inbox (user_id) VALUES (:user) ON DUPLICATE KEY UPDATE last_id = last_id")
                .param("user", user)
                .update();
        int deleted = sql.sql("DELETE FROM notification WHERE user_id = :user ORDER BY id LIMIT :most")
                .param("user", user)
                .param("most", BATCH)
                .update();
        if (deleted < BATCH) {
            sql.sql("DELETE FROM inbox WHERE user_id = :user")
                    .param("user", user)
                    .update();
        }
        return deleted == BATCH;
    }
}
