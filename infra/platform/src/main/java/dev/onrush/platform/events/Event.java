package dev.onrush.platform.events;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.onrush.platform.contract.RequestIds;
import dev.onrush.platform.input.Json;
import dev.onrush.platform.kafka.BadMessageException;
import dev.onrush.platform.kafka.Message;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A CloudEvent with JSON data.
 *
 * @param id stays the same on every redelivery
 * @param type without the {@code dev.onrush.} prefix
 * @param subject also the Kafka key, so one subject's events stay in order
 * @param requestId of the request that caused it, if one did
 */
public record Event(
        String id,
        String type,
        String subject,
        Instant time,
        String data,
        @Nullable String requestId) {
    public static final String TYPE_PREFIX = "dev.onrush.";

    /** An event of the request that this thread is serving, if any. */
    public static Event of(String type, String subject, Instant time, Object data) {
        return of(type, subject, time, data, RequestIds.current());
    }

    public static Event of(String type, String subject, Instant time, Object data, @Nullable String requestId) {
        return new Event(UUID.randomUUID().toString(), type, subject, time, Json.text(data), requestId);
    }

    /** Reads CloudEvents' binary mode. The record's key and time stand in for the two optional headers. */
    public static Event from(Message message) {
        String type = header(message, "ce_type");
        String time = message.headers().get("ce_time");
        try {
            return new Event(
                    header(message, "ce_id"),
                    type.startsWith(TYPE_PREFIX) ? type.substring(TYPE_PREFIX.length()) : type,
                    message.headers().getOrDefault("ce_subject", requireNonNullElse(message.key(), "")),
                    time == null ? message.time() : OffsetDateTime.parse(time).toInstant(),
                    new String(message.value(), UTF_8),
                    message.headers().get("ce_requestid"));
        } catch (DateTimeParseException _) {
            throw new BadMessageException("ce_time must be an RFC 3339 time with an offset.");
        }
    }

    /** The same on every redelivery, of a fixed size, and different for two events that only share a shop's id. */
    public UUID fingerprint() {
        return UUID.nameUUIDFromBytes(String.join("\n", type, subject, id).getBytes(UTF_8));
    }

    /** The event in CloudEvents' binary mode. */
    public Message toMessage(String service) {
        Map<String, String> headers = new HashMap<>();
        headers.put("ce_specversion", "1.0");
        headers.put("ce_id", id);
        headers.put("ce_source", "/onrush/" + service);
        headers.put("ce_type", TYPE_PREFIX + type);
        headers.put("ce_subject", subject);
        headers.put("ce_time", time.toString());
        headers.put("content-type", "application/json");
        if (requestId != null) {
            headers.put("ce_requestid", requestId);
        }
        return new Message(subject, headers, data.getBytes(UTF_8), time);
    }

    private static String header(Message message, String name) {
        String value = message.headers().getOrDefault(name, "");
        if (value.isEmpty()) {
            throw new BadMessageException("The header " + name + " is required.");
        }
        return value;
    }
}
