package dev.onrush.coupon.claimlog;

import dev.onrush.coupon.ledger.Grant;
import dev.onrush.coupon.ledger.Stop;
import dev.onrush.platform.batch.Rush;
import dev.onrush.platform.kafka.Message;
import dev.onrush.platform.kafka.Publisher;
import dev.onrush.platform.kafka.Topic;
import dev.onrush.platform.kafka.Topics;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.springframework.stereotype.Component;

/** Makes grants outlive Redis. A campaign's records share a partition, so a marker follows all that came before it. */
@Component
public class ClaimLog {
    public static final Topic TOPIC =
            Topic.durable("onrush.coupon.claims", 6, Topic.LONGEST_RETENTION).forCrowds();
    public static final String WRITER = "onrush.coupon.writer";

    private final Publisher publisher;
    private final Topics topics;
    private final Rush rush;

    ClaimLog(Publisher publisher, Topics topics, Rush rush) {
        this.rush = rush;
        this.publisher = publisher;
        this.topics = topics;
    }

    public CompletableFuture<RecordMetadata> append(String campaign, long epoch, List<Grant> grants) {
        rush.count(grants.size());
        return publisher.send(TOPIC.name(), Message.json(campaign, new ClaimBatch(campaign, epoch, grants)));
    }

    /** The writer stores it before any later rebuild reads the campaign, so it outlives Redis. */
    public CompletableFuture<RecordMetadata> append(String campaign, Stop stop) {
        return publisher.send(TOPIC.name(), Message.json(campaign, new ClaimBatch(campaign, 0L, List.of(), stop)));
    }

    /** Appends a marker, which is a record without grants. */
    public RecordMetadata mark(String campaign) {
        rush.hurry();
        return append(campaign, 0, List.of()).join();
    }

    /** Whether the writer has finished with the marker, and so with all of the campaign's records before it. */
    public boolean isWritten(RecordMetadata marker) {
        return topics.isConsumed(WRITER, marker);
    }
}
