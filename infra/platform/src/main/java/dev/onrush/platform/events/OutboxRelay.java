package dev.onrush.platform.events;

import static java.util.stream.Collectors.groupingBy;

import dev.onrush.platform.batch.Rush;
import dev.onrush.platform.kafka.BadMessageException;
import dev.onrush.platform.kafka.DeadLetters;
import dev.onrush.platform.kafka.Message;
import dev.onrush.platform.kafka.Publisher;
import dev.onrush.platform.kafka.TopicMonitor;
import dev.onrush.platform.sql.Bulk;
import dev.onrush.platform.sql.SqlTime;
import dev.onrush.redis.failure.Outages;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletionException;
import org.apache.kafka.common.errors.UnknownTopicOrPartitionException;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Moves events from the outbox to Kafka, in order and at least once. A row lock lets one replica do so at a time. */
@Component
class OutboxRelay {
    private static final int BATCH = 1_000;
    private static final Duration LONGEST_DELAY = Duration.ofSeconds(3);

    private record Row(long id, String topic, Event event) {}

    private final JdbcClient sql;
    private final Bulk bulk;
    private final TransactionTemplate transaction;
    private final Publisher publisher;
    private final DeadLetters deadLetters;
    private final TopicMonitor topics;
    private final Rush rush;
    private final String service;

    OutboxRelay(
            JdbcClient sql,
            Bulk bulk,
            TransactionTemplate transaction,
            Publisher publisher,
            DeadLetters deadLetters,
            TopicMonitor topics,
            Rush rush,
            @Value("${onrush.service}") String service) {
        this.sql = sql;
        this.bulk = bulk;
        this.transaction = transaction;
        this.publisher = publisher;
        this.deadLetters = deadLetters;
        this.topics = topics;
        this.rush = rush;
        this.service = service;
    }

    @Scheduled(fixedDelay = 250)
    void relay() {
        rush.giveWay(LONGEST_DELAY);
        boolean more = hasRow("SELECT id FROM outbox LIMIT 1");
        while (more) {
            more = transaction.execute(_ -> tryLock() && relayBatch() == BATCH);
        }
    }

    private boolean tryLock() {
        return hasRow("SELECT id FROM outbox_relay WHERE id = 1 FOR UPDATE SKIP LOCKED");
    }

    private boolean hasRow(String query) {
        return sql.sql(query).query(Long.class).optional().isPresent();
    }

    private int relayBatch() {
        // The driver is slow to turn a time into text.
        List<Row> rows = sql.sql("SELECT *, CAST(happened_at AS CHAR) AS time FROM outbox ORDER BY id LIMIT :limit")
                .param("limit", BATCH)
                .query((row, _) -> new Row(
                        row.getLong("id"),
                        row.getString("topic"),
                        new Event(
                                row.getString("event_id"),
                                row.getString("type"),
                                row.getString("subject"),
                                SqlTime.parse(row.getString("time")),
                                row.getString("data"),
                                row.getString("request_id"))))
                .list();
        rows.stream().collect(groupingBy(Row::topic)).forEach(this::send);
        // By id and not by range: a row with a lower id may have committed since the read.
        bulk.delete("outbox", rows.stream().map(Row::id).toList());
        return rows.size();
    }

    /** Halves the rows until one that can never be sent stands alone, and makes a dead letter of that. */
    private void send(String topic, List<Row> rows) {
        List<Message> messages =
                rows.stream().map(row -> row.event.toMessage(service)).toList();
        try {
            publisher.sendAll(topic, messages);
        } catch (BadMessageException bad) {
            if (rows.size() == 1) {
                deadLetters.addUnsent(topic, rows.getFirst().id, messages.getFirst(), String.valueOf(bad.getMessage()));
            } else {
                send(topic, rows.subList(0, rows.size() / 2));
                send(topic, rows.subList(rows.size() / 2, rows.size()));
            }
        } catch (CompletionException e) {
            if (topics.isDeclared(topic)
                    || Outages.cause(e, UnknownTopicOrPartitionException.class).isEmpty()) {
                throw e;
            }
            // Nothing will create this topic.
            rows.forEach(row ->
                    deadLetters.addUnsent(topic, row.id, row.event.toMessage(service), "The topic does not exist."));
        }
    }
}
