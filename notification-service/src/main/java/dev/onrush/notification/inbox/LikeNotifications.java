package dev.onrush.notification.inbox;

import static java.util.stream.Collectors.groupingBy;

import dev.onrush.platform.input.Json;
import dev.onrush.platform.sql.Bulk;
import dev.onrush.platform.sql.RecordMapper;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Changes the notifications of items' likes after they were sent. */
@Component
public class LikeNotifications {
    private static final int BATCH = 500;

    private record Key(String user, long id) {}

    private record Row(String user, long id, String content) {
        Row without(String actor) {
            Content.Likes likes = Json.TOLERANT.readValue(content, Content.Likes.class);
            return new Row(user, id, Json.text(likes.without(actor)));
        }
    }

    private final Bulk bulk;
    private final TransactionTemplate transaction;
    private final InboxRows rows;

    LikeNotifications(Bulk bulk, TransactionTemplate transaction, InboxRows rows) {
        this.bulk = bulk;
        this.transaction = transaction;
        this.rows = rows;
    }

    /** Takes them out of every inbox and tells the streams. The caller has locked the items, so none is being added. */
    public void remove(Collection<String> items) {
        for (List<Key> found = lockSomeOf(items); !found.isEmpty(); found = lockSomeOf(items)) {
            bulk.write("DELETE FROM notification WHERE user_id = :user AND id = :id", found);
            rows.append(found.stream()
                    .collect(groupingBy(Key::user, Collectors.mapping(Key::id, Collectors.toList())))
                    .entrySet()
                    .stream()
                    .map(ids -> new NewNotification(ids.getKey(), null, new Content.Removed(ids.getValue())))
                    .toList());
        }
    }

    /** Takes the user out of their actors. They still count everybody whom they announced. */
    public void removeActor(String actor, List<String> items) {
        // The text is searched only to spare the parsing of the others.
        String query = """
                SELECT user_id AS user, id FROM notification FORCE INDEX (notification_item)
                WHERE liked_item IN (:keys) AND LOCATE(CAST(:actor AS BINARY), CAST(content AS BINARY)) > 0""";
        List<Key> naming = bulk.whereIn(query, items, Map.of("actor", Json.text(actor)), new RecordMapper<>(Key.class));
        transaction.executeWithoutResult(_ -> bulk.write(
                "UPDATE notification SET content = :content WHERE user_id = :user AND id = :id",
                lockRows(naming).stream().map(row -> row.without(actor)).toList()));
    }

    /** Another of their actors may be erased at the same time. */
    private List<Row> lockRows(List<Key> keys) {
        return bulk.whereIn(
                "SELECT user_id AS user, id, content FROM notification FORCE INDEX (PRIMARY) WHERE (user_id, id) IN (:keys) FOR UPDATE",
                keys.stream().map(key -> new Object[] {key.user, key.id}).toList(),
                Map.of(),
                new RecordMapper<>(Row.class));
    }

    private List<Key> lockSomeOf(Collection<String> items) {
        return bulk.whereIn(
                "SELECT user_id AS user, id FROM notification FORCE INDEX (notification_item) WHERE liked_item IN (:keys) LIMIT :most FOR UPDATE",
                items,
                Map.of("most", BATCH),
                new RecordMapper<>(Key.class));
    }
}
