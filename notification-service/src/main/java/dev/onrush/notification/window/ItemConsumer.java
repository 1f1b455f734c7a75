package dev.onrush.notification.window;

import dev.onrush.contract.ProblemException;
import dev.onrush.notification.consumer.AppliedOffsets;
import dev.onrush.notification.consumer.ErasureFilter;
import dev.onrush.notification.consumer.EventTypes;
import dev.onrush.notification.inbox.LikeNotifications;
import dev.onrush.notification.inbox.Texts;
import dev.onrush.platform.events.Event;
import dev.onrush.platform.events.EventType;
import dev.onrush.platform.events.PublicTopics;
import dev.onrush.platform.input.Check;
import dev.onrush.platform.kafka.BadMessageException;
import dev.onrush.platform.kafka.Message;
import dev.onrush.platform.kafka.Subscription;
import dev.onrush.platform.sql.Bulk;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Component;

/** Learns each item's name and owner from the item topic, and leaves no notification of an item that is deleted. */
@Component
record ItemConsumer(
        AppliedOffsets offsets,
        Bulk bulk,
        WindowCloser closer,
        LikeNotifications notifications,
        ErasureFilter erasures) {
    private static final int LONGEST_NAME = 200;

    private record Item(@Nullable String name, @Nullable String owner) {
        static final Item DELETED = new Item(null, null);

        Item {
            if (owner != null) {
                Check.user("owner", owner);
            }
            name = name == null ? null : Texts.shortened(name, LONGEST_NAME);
        }
    }

    @Bean
    Subscription itemSubscription() {
        return new Subscription(
                "onrush.notification.items",
                PublicTopics.ITEM_EVENTS,
                messages -> offsets.apply(PublicTopics.ITEM_EVENTS, messages, this::save));
    }

    /** A window that was waiting for its item is due again at once. */
    private void save(List<Message> messages) {
        Map<String, Map<String, ?>> latest = new TreeMap<>();
        Set<String> deleted = new TreeSet<>();
        for (Message message : messages) {
            EventType type = type(message);
            if (type == EventType.ITEM_SAVED || type == EventType.ITEM_DELETED) {
                String id = id(message);
                latest.put(id, Map.of("id", id, "item", type == EventType.ITEM_SAVED ? saved(message) : Item.DELETED));
                if (type == EventType.ITEM_DELETED) {
                    deleted.add(id);
                }
            }
        }
        bulk.write("""
                INSERT INTO item (id, known, name, owner) VALUES (:id, TRUE, :item.name, :item.owner)
                ON DUPLICATE KEY UPDATE known = TRUE, name = VALUES(name), owner = VALUES(owner), due_at = closes_at""", latest.values());
        // Also for an item that this batch saves again, so that the outcome does not depend on where a batch ends.
        closer.markAnnounced(deleted);
        notifications.remove(deleted);
    }

    private Item saved(Message message) {
        Item item = message.read(Item.class);
        return item.owner != null && erasures.drops(item.owner, Event.from(message), message)
                ? new Item(item.name, null)
                : item;
    }

    /** A record without a value is a compacted topic's own way to delete. */
    private static EventType type(Message message) {
        return message.value().length == 0 ? EventType.ITEM_DELETED : EventTypes.of(Event.from(message));
    }

    private static String id(Message message) {
        try {
            return Check.id("key", message.key());
        } catch (ProblemException e) {
            throw new BadMessageException(e.problem().detail());
        }
    }
}
