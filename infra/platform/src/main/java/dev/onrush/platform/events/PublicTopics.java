package dev.onrush.platform.events;

import dev.onrush.platform.kafka.Topic;

/** The topics that services and shops share. Whoever needs one first creates it, so each is defined once. */
public final class PublicTopics {
    public static final Topic COUPON_EVENTS = Topic.durable("onrush.coupon.events", 6, Topic.LONGEST_RETENTION);
    public static final Topic QUEUE_EVENTS = Topic.durable("onrush.queue.events", 6, Topic.LONGEST_RETENTION);
    public static final Topic NOTIFICATION_EVENTS =
            Topic.durable("onrush.notification.events", 6, Topic.LONGEST_RETENTION);
    public static final Topic ITEM_EVENTS = Topic.compacted("onrush.item.events", 6);
    public static final Topic VIEWS =
            Topic.durable("onrush.views", 6, Topic.LONGEST_RETENTION).forCrowds();
    public static final Topic PURCHASES = Topic.durable("onrush.purchases", 6, Topic.LONGEST_RETENTION);
    public static final Topic LIKES =
            Topic.durable("onrush.likes", 6, Topic.LONGEST_RETENTION).forCrowds();

    private PublicTopics() {}
}
