package dev.onrush.notification.inbox;

import static java.util.Objects.requireNonNullElseGet;
import static java.util.stream.Collectors.groupingBy;

import dev.onrush.platform.input.Json;
import dev.onrush.platform.sql.Bulk;
import dev.onrush.platform.sql.SqlTime;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Collectors;
import org.springframework.stereotype.Component;

/** Numbers and stores the entries of inboxes, in the caller's transaction. */
@Component
record InboxRows(Bulk bulk, Inbox inbox, InboxChanges changes, Clock clock) {
    private record Step(String user, long ids) {}

    private record Row(String cause, String user, long id, String content, String createdAt, boolean listed) {}

    /**
     * Returns those whose cause is new. Each user's row stays locked until the commit, so no reader can see an id before all
     * lower ones.
     */
    List<Notification> append(List<NewNotification> entries) {
        if (entries.isEmpty()) {
            return List.of();
        }
        Map<String, Long> lastIds = reserveIds(entries);
        Set<String> causes = storedCauses(entries);

        Instant now = clock.instant();
        String createdAt = SqlTime.of(now);
        List<Notification> added = new ArrayList<>();
        List<Row> rows = new ArrayList<>();
        List<Step> unused = new ArrayList<>();
        for (NewNotification entry : entries) {
            String cause =
                    requireNonNullElseGet(entry.cause(), () -> uniqueCause(now)).toString();
            if (entry.cause() == null || causes.add(cause)) {
                long id = lastIds.merge(entry.user(), 1L, Long::sum);
                boolean listed = !(entry.content() instanceof Content.Removed);
                added.add(new Notification(entry.user(), id, entry.content(), now, !listed));
                rows.add(new Row(cause, entry.user(), id, Json.text(entry.content()), createdAt, listed));
            } else {
                unused.add(new Step(entry.user(), -1));
            }
        }
        bulk.write("""
                INSERT INTO notification (cause, user_id, id, content, created_at, is_read, is_listed)
                VALUES (:cause, :user, :id, :content, :createdAt, NOT :listed, :listed)""", rows);
        moveLastIds(unused);
        changes.publishAfterCommit(lastIds.keySet());
        return added;
    }

    /** Locks the inboxes and takes an id for each entry, in one statement. Returns each user's last id before these. */
    private Map<String, Long> reserveIds(List<NewNotification> entries) {
        Map<String, Long> wanted =
                entries.stream().collect(groupingBy(NewNotification::user, TreeMap::new, Collectors.counting()));
        moveLastIds(wanted.entrySet().stream()
                .map(user -> new Step(user.getKey(), user.getValue()))
                .toList());
        Map<String, Long> lastIds = new HashMap<>(inbox.lastIds(wanted.keySet()));
        wanted.forEach((user, ids) -> lastIds.merge(user, -ids, Long::sum));
        return lastIds;
    }

    private void moveLastIds(List<Step> steps) {
        bulk.write(
                "INSERT INTO inbox (user_id, last_id) VALUES (:user, :ids) ON DUPLICATE KEY UPDATE last_id = last_id + VALUES(last_id)",
                steps);
    }

    private Set<String> storedCauses(List<NewNotification> entries) {
        return new HashSet<>(bulk.whereIn(
                "SELECT cause FROM notification FORCE INDEX (notification_cause) WHERE cause IN (:keys)",
                entries.stream()
                        .map(NewNotification::cause)
                        .filter(Objects::nonNull)
                        .map(UUID::toString)
                        .toList(),
                Map.of(),
                (row, _) -> row.getString("cause")));
    }

    /** It starts with the time, so that a batch's rows are neighbours in the index of causes. */
    private static UUID uniqueCause(Instant now) {
        return new UUID(now.toEpochMilli(), ThreadLocalRandom.current().nextLong());
    }
}
