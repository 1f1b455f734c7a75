package dev.onrush.coupon.claimlog;

import dev.onrush.coupon.gate.PendingScripts;
import dev.onrush.coupon.ledger.Grant;
import dev.onrush.platform.failure.Outages;
import dev.onrush.platform.kafka.Message;
import dev.onrush.platform.kafka.Publisher;
import dev.onrush.platform.kafka.Topic;
import dev.onrush.platform.kafka.Topics;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.springframework.stereotype.Component;

/** Makes grants outlive Redis. A campaign's records share a partition, so a marker follows all that came before it. */
@Component
public class ClaimLog {
    static final Topic TOPIC = Topic.durable("onrush.coupon.claims", 6, Topic.LONGEST_RETENTION);
    static final String WRITER = "onrush.coupon.writer";

    private final Publisher publisher;
    private final Topics topics;
    private final PendingScripts pending;

    ClaimLog(Publisher publisher, Topics topics, PendingScripts pending) {
        this.publisher = publisher;
        this.topics = topics;
        this.pending = pending;
    }

    /** Steps 2 and 3 of a claim. True means that the grants will reach MySQL whatever happens; false promises nothing. */
    public CompletableFuture<Boolean> secure(String campaign, long epoch, List<Grant> grants) {
        return append(campaign, epoch, grants)
                .thenCompose(_ -> pending.confirm(campaign, epoch, grants))
                .exceptionally(failure -> {
                    Outages.report("Securing claims", failure);
                    return false;
                });
    }

    /** Appends a marker. The result tells, each time it is asked, whether the writer has passed it. Both block. */
    public BooleanSupplier mark(String campaign, long epoch) {
        RecordMetadata marker = append(campaign, epoch, List.of()).join();
        return () -> topics.isConsumed(WRITER, marker);
    }

    private CompletableFuture<RecordMetadata> append(String campaign, long epoch, List<Grant> grants) {
        return publisher.send(TOPIC.name(), Message.json(campaign, new ClaimBatch(campaign, epoch, grants)));
    }
}
