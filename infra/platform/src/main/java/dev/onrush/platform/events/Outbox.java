package dev.onrush.platform.events;

import dev.onrush.platform.kafka.Topic;
import dev.onrush.platform.sql.SqlTime;
import java.util.List;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;

/** Stores events in the transaction of the change that they report. {@link OutboxRelay} sends them on. */
@Component
public class Outbox {
    private final JdbcTemplate jdbc;

    Outbox(JdbcTemplate jdbc) {
        this.jdbc = jdbc;
    }

    /** The caller holds a lock on each subject, which makes the rows' order the order of the changes. */
    @Transactional(propagation = Propagation.MANDATORY)
    public void add(Topic topic, List<Event> events) {
        jdbc.batchUpdate(
                "INSERT INTO outbox (topic, event_id, type, subject, happened_at, data, request_id) VALUES (?, ?, ?, ?, ?, ?, ?)",
                events.stream()
                        .map(event -> new Object[] {
                            topic.name(),
                            event.id(),
                            event.type(),
                            event.subject(),
                            SqlTime.of(event.time()),
                            event.data(),
                            event.requestId()
                        })
                        .toList());
    }
}
