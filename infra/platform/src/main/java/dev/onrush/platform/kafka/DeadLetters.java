package dev.onrush.platform.kafka;

import dev.onrush.platform.input.Json;
import dev.onrush.platform.sql.Bulk;
import dev.onrush.platform.sql.SqlTime;
import dev.onrush.platform.web.Page;
import dev.onrush.platform.web.Paging;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import tools.jackson.core.type.TypeReference;

/** Keeps bad messages in {@code <topic>-dlt} for any Kafka tool, and in MySQL as the list that an operator works off. */
@Component
class DeadLetters {
    static final int PREVIEW_BYTES = 2_048;

    private static final Logger log = LoggerFactory.getLogger(DeadLetters.class);
    private static final int LONGEST_REASON = 500;
    private static final String SELECT = """
            SELECT id, consumer, topic, partition_number, record_offset, reason, failed_at, record_key, record_millis, headers,
                %s AS content
            FROM dead_letter
            """;

    private final JdbcClient sql;
    private final Bulk bulk;
    private final Publisher publisher;
    private final Clock clock;

    DeadLetters(JdbcClient sql, Bulk bulk, Publisher publisher, Clock clock) {
        this.sql = sql;
        this.bulk = bulk;
        this.publisher = publisher;
        this.clock = clock;
    }

    void add(Subscription subscription, ConsumerRecord<String, byte[]> record, BadMessageException bad) {
        Message message = Message.of(record);
        String reason = String.format("%." + LONGEST_REASON + "s", bad.getMessage());
        Map<String, String> headers = message.headerTexts();
        headers.put("onrush_consumer", subscription.group());
        headers.put("onrush_reason", reason);
        publisher.sendAll(
                subscription.topic().deadLetters().name(),
                List.of(new Message(message.key(), headers, message.value(), message.time())));
        sql.sql("""
                INSERT INTO dead_letter (consumer, topic, partition_number, record_offset, reason, failed_at,
                    record_key, record_millis, headers, content)
                VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON DUPLICATE KEY UPDATE id = id""")
                .params(Arrays.asList(
                        subscription.group(),
                        record.topic(),
                        record.partition(),
                        record.offset(),
                        reason,
                        SqlTime.of(clock.instant()),
                        message.key(),
                        record.timestamp(),
                        Json.bytes(message.headerTexts()),
                        message.value()))
                .update();
        log.warn(
                "{} set aside {}-{}@{} as a dead letter",
                subscription.group(),
                record.topic(),
                record.partition(),
                record.offset());
    }

    /** These letters hold only the start of each value. */
    Page<DeadLetter> list(Paging paging) {
        return paging.page(
                sql.sql(SELECT.formatted("LEFT(content, " + PREVIEW_BYTES + ")") + "WHERE id > ? ORDER BY id LIMIT ?")
                        .params(paging.after(), paging.rowsToFetch())
                        .query((row, _) -> read(row))
                        .list(),
                DeadLetter::id);
    }

    Optional<DeadLetter> find(long id) {
        return sql.sql(SELECT.formatted("content") + "WHERE id = ?")
                .param(id)
                .query((row, _) -> read(row))
                .optional();
    }

    void remove(long id) {
        sql.sql("DELETE FROM dead_letter WHERE id = ?").param(id).update();
    }

    @Scheduled(fixedDelay = 1, initialDelay = 1, timeUnit = TimeUnit.MINUTES)
    void purge() {
        bulk.purge("dead_letter", "failed_at", clock.instant().minus(Topic.LONGEST_RETENTION));
    }

    private static DeadLetter read(ResultSet row) throws SQLException {
        Map<String, String> headers = Json.TOLERANT.readValue(row.getBytes("headers"), new TypeReference<>() {});
        return new DeadLetter(
                row.getLong("id"),
                row.getString("consumer"),
                row.getString("topic"),
                row.getInt("partition_number"),
                row.getLong("record_offset"),
                row.getString("reason"),
                SqlTime.parse(row.getString("failed_at")),
                new Message(
                        row.getString("record_key"),
                        headers,
                        row.getBytes("content"),
                        Instant.ofEpochMilli(row.getLong("record_millis"))));
    }
}
