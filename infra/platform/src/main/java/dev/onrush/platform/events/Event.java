package dev.onrush.platform.events;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.onrush.platform.input.Json;
import dev.onrush.platform.kafka.Message;
import java.time.Instant;
import java.util.Map;
import java.util.UUID;

/**
 * A CloudEvent with JSON data.
 *
 * @param id stays the same on every redelivery
 * @param type without the {@code dev.onrush.} prefix
 * @param subject also the Kafka key, so one subject's events stay in order
 */
public record Event(String id, String type, String subject, Instant time, String data) {
    public static Event of(String type, String subject, Instant time, Object data) {
        return new Event(UUID.randomUUID().toString(), type, subject, time, Json.text(data));
    }

    /** The event in CloudEvents' binary mode. */
    Message toMessage(String service) {
        return new Message(
                subject,
                Map.of(
                        "ce_specversion",
                        "1.0",
                        "ce_id",
                        id,
                        "ce_source",
                        "/onrush/" + service,
                        "ce_type",
                        "dev.onrush." + type,
                        "ce_subject",
                        subject,
                        "ce_time",
                        time.toString(),
                        "content-type",
                        "application/json"),
                data.getBytes(UTF_8));
    }
}
