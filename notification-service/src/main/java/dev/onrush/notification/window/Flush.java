package dev.onrush.notification.window;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;

import dev.onrush.notification.inbox.Content;
import dev.onrush.notification.inbox.InboxWriter;
import dev.onrush.notification.inbox.Letter;
import dev.onrush.platform.sql.Bulk;
import dev.onrush.platform.sql.SqlTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Turns due windows into notifications, and marks their likes as announced in the same transaction. */
@Component
class Flush {
    private static final int MOST_ACTORS = 3;
    private static final String UNANNOUNCED =
            "FROM item_like FORCE INDEX (like_order) WHERE item = ? AND serial > ? AND user_id <> ?";

    private record Liker(String item, String user, long serial) {}

    private final Bulk bulk;
    private final JdbcClient sql;
    private final InboxWriter inbox;

    Flush(Bulk bulk, JdbcClient sql, InboxWriter inbox) {
        this.bulk = bulk;
        this.sql = sql;
        this.inbox = inbox;
    }

    /** The caller's transaction has locked the items, so a like that arrives meanwhile opens the next window. */
    void close(List<Window> due, Instant now) {
        Map<Boolean, List<Window>> waiting =
                due.stream().collect(Collectors.partitioningBy(window -> window.waitsAt(now)));
        bulk.write(
                "INSERT INTO item (id, due_at) VALUES (?, ?) ON DUPLICATE KEY UPDATE due_at = VALUES(due_at)",
                requireNonNull(waiting.get(true)),
                window -> new Object[] {window.item(), SqlTime.of(window.givesUpAt())});

        List<Window> closing = requireNonNull(waiting.get(false));
        if (!closing.isEmpty()) {
            inbox.add(letters(
                    closing.stream().filter(window -> window.owner() != null).toList()));
            sql.sql(
                            "UPDATE item FORCE INDEX (PRIMARY) SET announced_serial = last_serial, closes_at = NULL, due_at = NULL WHERE id IN (:items)")
                    .param("items", closing.stream().map(Window::item).toList())
                    .update();
        }
    }

    private List<Letter> letters(List<Window> windows) {
        Map<String, List<Liker>> firstLikers = bulk
                .forEach(
                        "SELECT item, user_id, serial " + UNANNOUNCED + " ORDER BY serial LIMIT " + (MOST_ACTORS + 1),
                        windows,
                        Flush::unannounced,
                        (row, _) -> new Liker(row.getString(1), row.getString(2), row.getLong(3)))
                .stream()
                .sorted(Comparator.comparingLong(Liker::serial))
                .collect(groupingBy(Liker::item));
        // Most windows are so small that all their likers have just been read.
        Map<String, Long> largeCounts = bulk
                .forEach(
                        "SELECT MIN(item), COUNT(*) " + UNANNOUNCED,
                        windows.stream()
                                .filter(window -> firstLikers
                                                .getOrDefault(window.item(), List.of())
                                                .size()
                                        > MOST_ACTORS)
                                .toList(),
                        Flush::unannounced,
                        (row, _) -> Map.entry(row.getString(1), row.getLong(2)))
                .stream()
                .collect(toMap(Map.Entry::getKey, Map.Entry::getValue));

        List<Letter> letters = new ArrayList<>();
        for (Window window : windows) {
            List<Liker> likers = firstLikers.get(window.item());
            if (likers != null) {
                letters.add(new Letter(
                        requireNonNull(window.owner()),
                        UUID.randomUUID(),
                        new Content.Likes(
                                window.item(),
                                window.name(),
                                largeCounts.getOrDefault(window.item(), (long) likers.size()),
                                likers.stream()
                                        .limit(MOST_ACTORS)
                                        .map(Liker::user)
                                        .toList())));
            }
        }
        return letters;
    }

    private static List<?> unannounced(Window window) {
        return List.of(window.item(), window.announcedSerial(), requireNonNull(window.owner()));
    }
}
