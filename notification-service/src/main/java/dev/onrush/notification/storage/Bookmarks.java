package dev.onrush.notification.storage;

import static java.util.Objects.requireNonNull;

import dev.onrush.platform.kafka.Message;
import dev.onrush.platform.kafka.Topic;
import dev.onrush.platform.sql.Bulk;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;

/**
 * Remembers in MySQL how far each partition has been applied. Kafka's offsets are not enough where order matters: a
 * consumer that was frozen would wake up and write its old batch over what its successor has done since.
 */
@Component
public class Bookmarks {
    private record Bookmark(long offset, long millis) {
        /** The time tells a topic that was created anew, whose offsets start again, from a repeat. */
        boolean precedes(Message.Place place, Instant time) {
            return place.offset() > offset || time.toEpochMilli() > millis;
        }

        Bookmark movedTo(Message.Place place, Instant time) {
            return new Bookmark(place.offset(), Math.max(millis, time.toEpochMilli()));
        }
    }

    private final JdbcClient sql;
    private final Bulk bulk;

    Bookmarks(JdbcClient sql, Bulk bulk) {
        this.sql = sql;
        this.bulk = bulk;
    }

    /** Returns the messages that are new or replayed. They count as applied once the caller's transaction commits. */
    @Transactional(propagation = Propagation.MANDATORY)
    public List<Message> advance(Topic topic, List<Message> messages) {
        List<Integer> partitions = messages.stream()
                .map(Message::place)
                .filter(Objects::nonNull)
                .map(Message.Place::partition)
                .distinct()
                .sorted()
                .toList();
        bulk.write(
                "INSERT INTO bookmark (topic, partition_number) VALUES (?, ?) ON DUPLICATE KEY UPDATE topic = topic",
                partitions,
                partition -> new Object[] {topic.name(), partition});
        Map<Integer, Bookmark> marks = new HashMap<>();
        sql.sql("SELECT partition_number, record_offset, record_millis FROM bookmark WHERE topic = ?")
                .param(topic.name())
                .query(row -> {
                    marks.put(row.getInt(1), new Bookmark(row.getLong(2), row.getLong(3)));
                });

        List<Message> fresh = new ArrayList<>();
        for (Message message : messages) {
            Message.Place place = message.place();
            if (place == null) {
                fresh.add(message);
                continue;
            }
            Bookmark mark = requireNonNull(marks.get(place.partition()));
            if (mark.precedes(place, message.time())) {
                fresh.add(message);
                marks.put(place.partition(), mark.movedTo(place, message.time()));
            }
        }
        marks.keySet().retainAll(partitions);
        bulk.write("""
                INSERT INTO bookmark (topic, partition_number, record_offset, record_millis) VALUES (?, ?, ?, ?)
                ON DUPLICATE KEY UPDATE record_offset = VALUES(record_offset), record_millis = VALUES(record_millis)""", marks.entrySet(), mark ->
                new Object[] {topic.name(), mark.getKey(), mark.getValue().offset, mark.getValue().millis});
        return fresh;
    }
}
