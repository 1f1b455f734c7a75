package dev.onrush.notification.webhook;

import dev.onrush.platform.events.Event;
import java.util.List;
import java.util.stream.Stream;

/** The events that a webhook can ask for. */
public final class PublicEvents {
    /** Full types, as docs/asyncapi.yaml lists them. */
    public static final List<String> TYPES = Stream.of(
                    "booking.cancelled",
                    "booking.confirmed",
                    "booking.expired",
                    "booking.held",
                    "coupon.issued",
                    "coupon.redeemed",
                    "coupon.restored",
                    "item.deleted",
                    "item.saved",
                    "item.viewed",
                    "like.added",
                    "like.removed",
                    "notification.created",
                    "visitor.admitted")
            .map(type -> Event.TYPE_PREFIX + type)
            .toList();

    private PublicEvents() {}
}
