package dev.onrush.bench.notification;

import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.springframework.context.annotation.Bean;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.kafka.annotation.KafkaListener;
import org.springframework.kafka.core.KafkaAdmin;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;
import tools.jackson.databind.json.JsonMapper;

/** Stores one like a transaction, on a thread for each partition. It keeps no window. */
@Component
class RowBaseline {

    static final String BARE = "baseline.likes";
    /** The transaction also moves the item's count, as Onrush's does. */
    static final String COUNTED = "baseline.counted-likes";

    private final JdbcTemplate jdbc;
    private final TransactionTemplate transaction;

    RowBaseline(JdbcTemplate jdbc, TransactionTemplate transaction) {
        this.jdbc = jdbc;
        this.transaction = transaction;
        jdbc.execute(
                "CREATE TABLE IF NOT EXISTS item_like (item VARBINARY(64), user_id VARBINARY(128), PRIMARY KEY (item, user_id))");
        jdbc.execute("CREATE TABLE IF NOT EXISTS item (id VARBINARY(64) PRIMARY KEY, likes BIGINT NOT NULL)");
    }

    @Bean
    static KafkaAdmin.NewTopics topics() {
        return new KafkaAdmin.NewTopics(new NewTopic(BARE, 6, (short) 1), new NewTopic(COUNTED, 6, (short) 1));
    }

    @KafkaListener(topics = BARE, groupId = BARE, concurrency = "6")
    void store(ConsumerRecord<String, String> like) {
        insert(like);
    }

    @KafkaListener(topics = COUNTED, groupId = COUNTED, concurrency = "6")
    void storeAndCount(ConsumerRecord<String, String> like) {
        transaction.executeWithoutResult(_ -> {
            if (insert(like)) {
                jdbc.update("INSERT INTO item VALUES (?, 1) ON DUPLICATE KEY UPDATE likes = likes + 1", like.key());
            }
        });
    }

    private boolean insert(ConsumerRecord<String, String> like) {
        return jdbc.update(
                        "INSERT IGNORE INTO item_like VALUES (?, ?)",
                        like.key(),
                        JsonMapper.shared().readTree(like.value()).path("user").asString())
                == 1;
    }
}
