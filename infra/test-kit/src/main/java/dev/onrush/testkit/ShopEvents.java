package dev.onrush.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Map;
import java.util.UUID;
import org.apache.kafka.clients.producer.ProducerRecord;
import tools.jackson.databind.json.JsonMapper;

/** Records for the public topics, as a shop or another service would produce them. */
public final class ShopEvents {

    private ShopEvents() {}

    /** The type is without its prefix. Data that is not text is written as JSON. */
    public static ProducerRecord<String, String> of(String topic, String type, String key, Object data) {
        var record = new ProducerRecord<>(
                topic,
                key,
                data instanceof String text ? text : JsonMapper.shared().writeValueAsString(data));
        Map.of(
                        "ce_specversion",
                        "1.0",
                        "ce_id",
                        UUID.randomUUID().toString(),
                        "ce_source",
                        "/shop",
                        "ce_type",
                        "dev.onrush." + type)
                .forEach((name, value) -> record.headers().add(name, value.getBytes(UTF_8)));
        return record;
    }

    public static ProducerRecord<String, String> itemSaved(String item, String name, String owner) {
        return of("onrush.item.events", "item.saved", item, Map.of("id", item, "name", name, "owner", owner));
    }

    public static ProducerRecord<String, String> like(String item, String user, boolean liked) {
        return of("onrush.likes", liked ? "like.added" : "like.removed", item, Map.of("item", item, "user", user));
    }

    public static ProducerRecord<String, String> couponIssued(String user, String code) {
        return of(
                "onrush.coupon.events",
                "coupon.issued",
                code,
                Map.of("user", user, "campaign", "launch", "code", code));
    }
}
