package dev.onrush.platform.kafka;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.onrush.platform.input.Json;
import dev.onrush.platform.input.JsonErrors;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;

/**
 * A Kafka record, going out or coming in. Kafka stamps one that goes out with the time of the send.
 *
 * @param place is missing if the message is going out, or is a dead letter that is being replayed
 */
@SuppressWarnings("ArrayRecordComponent") // Messages are never compared.
public record Message(
        @Nullable String key,
        Map<String, String> headers,
        byte[] value,
        Instant time,
        @Nullable Place place) {

    /** Where a record stands in its topic. */
    public record Place(int partition, long offset) {}

    public Message(@Nullable String key, Map<String, String> headers, byte[] value, Instant time) {
        this(key, headers, value, time, null);
    }

    public static Message json(String key, Object value) {
        return new Message(key, Map.of(), Json.bytes(value), Instant.now());
    }

    static Message of(ConsumerRecord<String, byte[]> record) {
        Map<String, String> headers = new HashMap<>();
        record.headers()
                .forEach(header ->
                        headers.put(header.key(), new String(requireNonNullElse(header.value(), new byte[0]), UTF_8)));
        return new Message(
                record.key(),
                headers,
                requireNonNullElse(record.value(), new byte[0]),
                Instant.ofEpochMilli(record.timestamp()),
                new Place(record.partition(), record.offset()));
    }

    /** Throws {@link BadMessageException} if the value is not that type's JSON. */
    public <T> T read(Class<T> type) {
        try {
            return Optional.ofNullable(Json.TOLERANT.readValue(value, type))
                    .orElseThrow(() -> new BadMessageException("body must be one JSON object."));
        } catch (JacksonException e) {
            throw new BadMessageException(JsonErrors.describe(e).detail());
        }
    }

    ProducerRecord<String, byte[]> toRecord(String topic) {
        var record = new ProducerRecord<String, byte[]>(topic, key, value);
        headers.forEach((name, text) -> record.headers().add(name, text.getBytes(UTF_8)));
        return record;
    }
}
