package dev.onrush.platform.kafka;

import dev.onrush.platform.failure.Outages;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.springframework.context.Lifecycle;
import org.springframework.context.SmartLifecycle;
import org.springframework.kafka.core.ConsumerFactory;
import org.springframework.kafka.listener.BatchMessageListener;
import org.springframework.kafka.listener.ContainerProperties;
import org.springframework.kafka.listener.DefaultErrorHandler;
import org.springframework.kafka.listener.KafkaMessageListenerContainer;
import org.springframework.stereotype.Component;
import org.springframework.util.backoff.FixedBackOff;

/** Runs each {@link Subscription}: retries an outage for as long as it lasts, and sets bad messages aside. */
@Component
class Subscriptions implements SmartLifecycle {
    private static final long RETRY_MILLIS = 500;

    private final List<KafkaMessageListenerContainer<String, byte[]>> containers;
    private final DeadLetters deadLetters;

    Subscriptions(
            List<Subscription> subscriptions, ConsumerFactory<String, byte[]> consumers, DeadLetters deadLetters) {
        this.deadLetters = deadLetters;
        containers = subscriptions.stream()
                .map(subscription -> container(subscription, consumers))
                .toList();
    }

    private KafkaMessageListenerContainer<String, byte[]> container(
            Subscription subscription, ConsumerFactory<String, byte[]> consumers) {
        var properties = new ContainerProperties(subscription.topic().name());
        properties.setGroupId(subscription.group());
        properties.setAuthExceptionRetryInterval(Duration.ofSeconds(5));
        properties.setMessageListener((BatchMessageListener<String, byte[]>) records -> deliver(subscription, records));

        var retry = new DefaultErrorHandler(new FixedBackOff(RETRY_MILLIS, FixedBackOff.UNLIMITED_ATTEMPTS));
        // By default some exceptions count as fatal, and their batch is dropped.
        retry.setClassifications(Map.of(), true);
        retry.setLogLevel(org.springframework.kafka.KafkaException.Level.DEBUG);

        var container = new KafkaMessageListenerContainer<String, byte[]>(consumers, properties);
        container.setBeanName(subscription.group());
        container.setCommonErrorHandler(retry);
        return container;
    }

    /** Halves a batch that holds a bad message until that message stands alone. */
    private void deliver(Subscription subscription, List<ConsumerRecord<String, byte[]>> records) {
        try {
            subscription.handler().accept(records.stream().map(Message::of).toList());
        } catch (BadMessageException bad) {
            if (records.size() == 1) {
                deadLetters.add(subscription, records.getFirst(), bad);
            } else {
                deliver(subscription, records.subList(0, records.size() / 2));
                deliver(subscription, records.subList(records.size() / 2, records.size()));
            }
        } catch (RuntimeException e) {
            Outages.report(subscription.group(), e);
            throw e;
        }
    }

    @Override
    public void start() {
        containers.forEach(Lifecycle::start);
    }

    @Override
    public void stop() {
        containers.forEach(Lifecycle::stop);
    }

    @Override
    public boolean isRunning() {
        return containers.stream().anyMatch(Lifecycle::isRunning);
    }
}
