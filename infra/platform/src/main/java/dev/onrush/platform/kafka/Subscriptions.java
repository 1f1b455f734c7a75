package dev.onrush.platform.kafka;

import dev.onrush.redis.failure.Outages;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executors;
import java.util.stream.Stream;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.springframework.context.SmartLifecycle;
import org.springframework.kafka.core.ConsumerFactory;
import org.springframework.kafka.listener.BatchMessageListener;
import org.springframework.kafka.listener.ContainerProperties;
import org.springframework.kafka.listener.DefaultErrorHandler;
import org.springframework.kafka.listener.KafkaMessageListenerContainer;
import org.springframework.stereotype.Component;
import org.springframework.util.backoff.FixedBackOff;

/** Runs each {@link Subscription} in a Spring Kafka container, which repeats a batch for as long as an outage lasts. */
@Component
class Subscriptions implements SmartLifecycle {
    private static final long RETRY_MILLIS = 500;
    private static final long IDLE_MILLIS = 1_000;

    private final Map<Subscription, KafkaMessageListenerContainer<String, byte[]>> containers = new HashMap<>();
    private final List<Subscription> subscriptions;
    private final ConsumerFactory<String, byte[]> consumers;
    private final DeadLetters deadLetters;
    private final Redactor redactor;
    private volatile boolean running;

    Subscriptions(
            List<Subscription> subscriptions,
            ConsumerFactory<String, byte[]> consumers,
            DeadLetters deadLetters,
            Redactor redactor) {
        this.subscriptions = subscriptions;
        this.consumers = consumers;
        this.deadLetters = deadLetters;
        this.redactor = redactor;
    }

    Stream<Topic> topics() {
        return subscriptions.stream().map(Subscription::topic).flatMap(topic -> Stream.of(topic, topic.deadLetters()));
    }

    /** Makes the consumers of a topic that was created anew forget their positions in the old one. */
    synchronized void restart(Topic topic) {
        containers.replaceAll((subscription, container) -> {
            if (!subscription.topic().equals(topic)) {
                return container;
            }
            container.stop();
            return start(subscription);
        });
    }

    private KafkaMessageListenerContainer<String, byte[]> start(Subscription subscription) {
        var properties = new ContainerProperties(subscription.topic().name());
        properties.setGroupId(subscription.group());
        properties.setAuthExceptionRetryInterval(Duration.ofSeconds(5));
        properties.setMessageListener((BatchMessageListener<String, byte[]>) records -> deliver(subscription, records));
        properties.setPollTimeout(IDLE_MILLIS);
        properties.setIdleEventInterval(IDLE_MILLIS);

        if (subscription.topic().crowded()) {
            // A rush then becomes few large transactions. On a quiet topic it costs ten empty fetches a second.
            properties.getKafkaConsumerProperties().setProperty(ConsumerConfig.FETCH_MIN_BYTES_CONFIG, "524288");
            properties.getKafkaConsumerProperties().setProperty(ConsumerConfig.FETCH_MAX_WAIT_MS_CONFIG, "100");
        }
        var retry = new DefaultErrorHandler(new FixedBackOff(RETRY_MILLIS, FixedBackOff.UNLIMITED_ATTEMPTS));
        // By default some exceptions count as fatal, and their batch is dropped.
        retry.setClassifications(Map.of(), true);
        retry.setLogLevel(org.springframework.kafka.KafkaException.Level.DEBUG);

        var container = new KafkaMessageListenerContainer<String, byte[]>(consumers, properties);
        container.setBeanName(subscription.group());
        container.setCommonErrorHandler(retry);
        container.setApplicationEventPublisher(new IdleCommits());
        container.start();
        return container;
    }

    private void deliver(Subscription subscription, List<ConsumerRecord<String, byte[]>> records) {
        try {
            new BatchDelivery(subscription, deadLetters, redactor, this::isRunning)
                    .deliver(records.stream().map(Message::of).toList());
        } catch (RuntimeException e) {
            Outages.report(subscription.group(), e);
            throw e;
        }
    }

    @Override
    public synchronized void start() {
        running = true;
        subscriptions.forEach(subscription -> containers.put(subscription, start(subscription)));
    }

    @Override
    public synchronized void stop() {
        running = false;
        // Each waits for the fetch that it has under way.
        try (var threads =
                Executors.newThreadPerTaskExecutor(Thread.ofPlatform().factory())) {
            containers.values().forEach(container -> threads.execute(container::stop));
        }
        containers.clear();
    }

    @Override
    public boolean isRunning() {
        return running;
    }
}
