package dev.onrush.bench.notification;

import org.apache.kafka.clients.admin.NewTopic;
import org.springframework.context.annotation.Bean;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.kafka.annotation.KafkaListener;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Stores one like a transaction, on a thread for each partition. It keeps no count and no window. */
@Component
class RowBaseline {

    static final String TOPIC = "baseline.likes";

    private final JdbcTemplate jdbc;

    RowBaseline(JdbcTemplate jdbc) {
        this.jdbc = jdbc;
        jdbc.execute(
                "CREATE TABLE IF NOT EXISTS item_like (item VARBINARY(64), user_id VARBINARY(128), PRIMARY KEY (item, user_id))");
    }

    @Bean
    static NewTopic topic() {
        return new NewTopic(TOPIC, 6, (short) 1);
    }

    @KafkaListener(topics = TOPIC, groupId = "baseline", concurrency = "6")
    void store(String data) {
        JsonNode like = JsonMapper.shared().readTree(data);
        jdbc.update(
                "INSERT INTO item_like VALUES (?, ?) ON DUPLICATE KEY UPDATE item = item",
                like.path("item").asString(),
                like.path("user").asString());
    }
}
