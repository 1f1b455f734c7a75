package dev.onrush.platform.kafka;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import org.apache.kafka.common.config.TopicConfig;

/**
 * A bean that declares a topic, which the service creates whenever it is missing, and repairs if its settings fall short.
 *
 * @param crowded whether a crowd writes it a few records at a time, so that its consumers should gather them
 */
public record Topic(String name, int partitions, Map<String, String> settings, boolean crowded) {
    /** Four weeks, so that with daily segments no user id stays longer than 30 days. */
    public static final Duration LONGEST_RETENTION = Duration.ofDays(28);

    public Topic(String name, int partitions, Map<String, String> settings) {
        this(name, partitions, settings, false);
    }

    /** A topic that is synced to disk before a send is acknowledged, as a lone broker otherwise is not. */
    public static Topic durable(String name, int partitions, Duration retention) {
        return new Topic(
                name,
                partitions,
                Map.of(
                        TopicConfig.RETENTION_MS_CONFIG,
                        String.valueOf(retention.toMillis()),
                        TopicConfig.SEGMENT_MS_CONFIG,
                        String.valueOf(Duration.ofDays(1).toMillis()),
                        TopicConfig.CLEANUP_POLICY_CONFIG,
                        TopicConfig.CLEANUP_POLICY_DELETE,
                        TopicConfig.FLUSH_MESSAGES_INTERVAL_CONFIG,
                        "1"));
    }

    /** A durable topic that keeps each key's latest record, and drops a replaced one within a week. */
    public static Topic compacted(String name, int partitions) {
        Map<String, String> settings = new HashMap<>(durable(name, partitions, LONGEST_RETENTION).settings);
        settings.put(TopicConfig.CLEANUP_POLICY_CONFIG, TopicConfig.CLEANUP_POLICY_COMPACT);
        settings.put(
                TopicConfig.MAX_COMPACTION_LAG_MS_CONFIG,
                String.valueOf(Duration.ofDays(7).toMillis()));
        settings.remove(TopicConfig.RETENTION_MS_CONFIG);
        return new Topic(name, partitions, settings);
    }

    public Topic forCrowds() {
        return new Topic(name, partitions, settings, true);
    }

    Topic deadLetters() {
        return durable(name + "-dlt", 1, LONGEST_RETENTION);
    }
}
