package dev.onrush.platform.kafka;

import static dev.onrush.platform.kafka.Topics.await;
import static java.util.stream.Collectors.toMap;

import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.admin.DescribeTopicsOptions;
import org.apache.kafka.clients.admin.ListOffsetsOptions;
import org.apache.kafka.clients.admin.ListOffsetsResult;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.common.TopicPartition;
import org.springframework.stereotype.Component;

/** Asks Kafka how it and its consumers are doing. Each method blocks. */
@Component
public class Brokers {
    private static final int TIMEOUT_MILLIS = 2_000;

    private final Topics topics;

    Brokers(Topics topics) {
        this.topics = topics;
    }

    public int count() {
        return topics.brokers(TIMEOUT_MILLIS);
    }

    /** How many of the topic's records the group has yet to finish with. */
    public long lagOf(Subscription subscription) {
        String topic = subscription.topic().name();
        var description =
                topics.admin().describeTopics(List.of(topic), new DescribeTopicsOptions().timeoutMs(TIMEOUT_MILLIS));
        List<TopicPartition> partitions = await(description.allTopicNames()).values().stream()
                .flatMap(each -> each.partitions().stream())
                .map(each -> new TopicPartition(topic, each.partition()))
                .toList();
        Map<String, Long> committed = topics.committed(subscription.group());
        ListOffsetsResult firsts = offsets(partitions, OffsetSpec.earliest());
        ListOffsetsResult ends = offsets(partitions, OffsetSpec.latest());
        return partitions.stream()
                .mapToLong(partition -> {
                    long next = Math.max(
                            committed.getOrDefault(partition.toString(), 0L),
                            await(firsts.partitionResult(partition)).offset());
                    return Math.max(0, await(ends.partitionResult(partition)).offset() - next);
                })
                .sum();
    }

    private ListOffsetsResult offsets(List<TopicPartition> partitions, OffsetSpec which) {
        return topics.admin()
                .listOffsets(
                        partitions.stream().collect(toMap(partition -> partition, _ -> which)),
                        new ListOffsetsOptions().timeoutMs(TIMEOUT_MILLIS));
    }
}
