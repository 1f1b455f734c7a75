package dev.onrush.notification.window;

import dev.onrush.notification.inbox.InboxWriter;
import dev.onrush.platform.sql.Bulk;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.stream.Gatherers;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Turns due windows into notifications, and marks their likes as announced in the same transaction. */
@Component
record WindowCloser(Bulk bulk, JdbcClient sql, Likers likers, InboxWriter inbox) {
    /** The caller's transaction has locked the items, so a like that arrives meanwhile opens the next window. */
    void close(List<Window> due, Instant now) {
        bulk.write(
                "INSERT INTO item (id, due_at) VALUES (:item, :givesUpAt) ON DUPLICATE KEY UPDATE due_at = VALUES(due_at)",
                due.stream().filter(window -> window.waitsAt(now)).toList());

        List<Window> closing =
                due.stream().filter(window -> !window.waitsAt(now)).toList();
        inbox.add(likers.announce(
                closing.stream().filter(window -> window.owner() != null).toList()));
        markAnnounced(closing.stream().map(Window::item).toList());
    }

    /** Ends the open windows of these items, which the caller's transaction has locked. */
    void markAnnounced(Collection<String> items) {
        items.stream()
                .gather(Gatherers.windowFixed(DueWindows.BATCH))
                .forEach(batch -> sql.sql(
                                "UPDATE item FORCE INDEX (PRIMARY) SET announced_serial = last_serial, closes_at = NULL, due_at = NULL WHERE id IN (:items)")
                        .param("items", batch)
                        .update());
    }
}
