package dev.onrush.platform.kafka;

import static java.util.stream.Collectors.toMap;

import dev.onrush.platform.failure.Outages;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletionException;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.CreateTopicsOptions;
import org.apache.kafka.clients.admin.DescribeClusterOptions;
import org.apache.kafka.clients.admin.DescribeTopicsOptions;
import org.apache.kafka.clients.admin.ListConsumerGroupOffsetsOptions;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.admin.TopicDescription;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.KafkaFuture;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.TopicExistsException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.boot.context.event.ApplicationStartedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.kafka.core.KafkaAdmin;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Creates the declared topics as soon as Kafka answers, and tells how far a consumer has come. */
@Component
public class Topics implements AutoCloseable {
    private static final Logger log = LoggerFactory.getLogger(Topics.class);
    private static final int TIMEOUT_MILLIS = 5_000;

    private final Set<Topic> declared = new HashSet<>();
    private final ObjectProvider<Subscription> subscriptions;
    private final Admin admin;
    private final Publisher publisher;
    private volatile boolean created;

    Topics(List<Topic> topics, ObjectProvider<Subscription> subscriptions, KafkaAdmin settings, Publisher publisher) {
        this.admin = Admin.create(settings.getConfigurationProperties());
        this.publisher = publisher;
        this.subscriptions = subscriptions;
        declared.addAll(topics);
    }

    /** Gives the first attempt a chance before the service reports ready. */
    @EventListener(ApplicationStartedEvent.class)
    void createBeforeReady() {
        try {
            createMissing();
        } catch (RuntimeException e) {
            Outages.report("Creating topics", e);
        }
    }

    @Scheduled(fixedDelay = 1_000)
    synchronized void createMissing() {
        if (created) {
            return;
        }
        subscriptions.forEach(subscription -> declared.addAll(
                List.of(subscription.topic(), subscription.topic().deadLetters())));
        List<NewTopic> topics = declared.stream()
                .map(topic -> new NewTopic(topic.name(), Optional.of(topic.partitions()), Optional.empty())
                        .configs(topic.settings()))
                .toList();
        for (KafkaFuture<Void> result : admin.createTopics(topics, new CreateTopicsOptions().timeoutMs(TIMEOUT_MILLIS))
                .values()
                .values()) {
            try {
                await(result);
            } catch (CompletionException e) {
                if (!(e.getCause() instanceof TopicExistsException)) {
                    throw e;
                }
            }
        }
        declared.forEach(publisher::prepare);
        warnOfSingleCopies();
        created = true;
    }

    /** A topic gets the brokers' default number of copies, which is one unless somebody has changed it. */
    private void warnOfSingleCopies() {
        List<String> single = await(admin.describeTopics(
                                declared.stream().map(Topic::name).toList(),
                                new DescribeTopicsOptions().timeoutMs(TIMEOUT_MILLIS))
                        .allTopicNames())
                .values()
                .stream()
                .filter(topic -> topic.partitions().stream()
                        .anyMatch(partition -> partition.replicas().size() == 1))
                .map(TopicDescription::name)
                .sorted()
                .toList();
        if (!single.isEmpty() && brokers(TIMEOUT_MILLIS) > 1) {
            log.warn(
                    "Kafka has several brokers but one copy of {}. Reassign these to three brokers, and set default.replication.factor=3.",
                    single);
        }
    }

    int brokers(int timeoutMillis) {
        return await(admin.describeCluster(new DescribeClusterOptions().timeoutMs(timeoutMillis))
                        .nodes())
                .size();
    }

    static <T> T await(KafkaFuture<T> future) {
        return future.toCompletionStage().toCompletableFuture().join();
    }

    /** Whether the group has finished with the record, and so with all before it in its partition. Blocks. */
    public boolean isConsumed(String group, RecordMetadata record) {
        return committed(group).getOrDefault(new TopicPartition(record.topic(), record.partition()).toString(), 0L)
                > record.offset();
    }

    /** The offsets before which the group has finished with every record, by {@code topic-partition}. Blocks. */
    public Map<String, Long> committed(String group) {
        return await(admin.listConsumerGroupOffsets(
                                group, new ListConsumerGroupOffsetsOptions().timeoutMs(TIMEOUT_MILLIS))
                        .partitionsToOffsetAndMetadata())
                .entrySet()
                .stream()
                .filter(offset -> offset.getValue() != null)
                .collect(toMap(
                        offset -> offset.getKey().toString(),
                        offset -> offset.getValue().offset()));
    }

    Admin admin() {
        return admin;
    }

    @Override
    public void close() {
        admin.close(Duration.ZERO);
    }
}
