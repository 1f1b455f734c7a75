package dev.onrush.bench.coupon;

import java.util.Map;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.springframework.context.annotation.Bean;
import org.springframework.http.ResponseEntity;
import org.springframework.kafka.annotation.KafkaListener;
import org.springframework.kafka.core.KafkaTemplate;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** The Redis gate, a Kafka send that nobody waits for, and a consumer that stores one row a transaction. */
@RestController
class UsualBaseline {
    private static final String TOPIC = "baseline.claims";

    private final BaselineStore store;
    private final KafkaTemplate<String, String> kafka;

    UsualBaseline(BaselineStore store, KafkaTemplate<String, String> kafka) {
        this.store = store;
        this.kafka = kafka;
    }

    @Bean
    static NewTopic topic() {
        return new NewTopic(TOPIC, 6, (short) 1);
    }

    @PostMapping("/campaigns/{id}/claims")
    ResponseEntity<Map<String, String>> claim(@PathVariable String id, @RequestParam String user) {
        return store.claim(id, user, code -> kafka.send(TOPIC, id, user + " " + code));
    }

    @KafkaListener(topics = TOPIC, groupId = "baseline")
    void store(ConsumerRecord<String, String> claim) {
        int space = claim.value().lastIndexOf(' ');
        store.store(
                claim.key(), claim.value().substring(0, space), claim.value().substring(space + 1));
    }
}
