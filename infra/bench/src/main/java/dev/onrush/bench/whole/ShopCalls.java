package dev.onrush.bench.whole;

import dev.onrush.bench.load.Bodies;
import dev.onrush.stack.client.Api;
import dev.onrush.stack.client.Client;
import dev.onrush.testkit.EventStream;
import dev.onrush.testkit.Receiver;
import dev.onrush.testkit.fcm.FcmServer;

/** A tour's calls of items, rankings, likes, notifications and webhooks. */
final class ShopCalls {
    private final Api api;
    private final Meter meter;
    private final Client key;
    private final Client user;
    private final String id;
    private final Receiver endpoint;

    ShopCalls(Tour tour) {
        api = tour.api();
        meter = tour.meter();
        key = tour.key();
        user = tour.user();
        id = tour.id();
        endpoint = tour.endpoint();
    }

    void make() {
        items();
        activity();
        notifications();
        profile();
        webhooks();
    }

    private void items() {
        meter.call(key, "PUT /v1/items", Bodies.items(0));
        meter.call(key, "PUT /v1/items/{id}", "{\"name\": \"Hat\"}", id);
        meter.call(key, "PATCH /v1/items/{id}", "{\"name\": \"Cap\"}", id);
        meter.get(user, "/v1/items");
        meter.get(key, "/v1/items?q=item-999");
        meter.get(user, "/v1/items/{id}", id);
        meter.call(key, "DELETE /v1/items/{id}", "", id);
    }

    private void activity() {
        meter.call(user, "POST /v1/items/{id}/views", "", "item-0");
        meter.call(key, "POST /v1/views", Bodies.views(0));
        String purchase = "{\"item\": \"item-0\", \"user\": \"%s\", \"order\": \"%s\"}".formatted(id, id);
        meter.call(key, "POST /v1/purchases", "{\"purchases\": [" + purchase + "]}");
        meter.get(user, "/v1/rankings/{period}", "weekly");
        meter.get(user, "/v1/rankings/{period} (trending)", "trending");
        meter.get(user, "/v1/rankings/{period}/items/{id}", "weekly", "item-1");
        meter.call(user, "PUT /v1/likes/{id}", "", "item-0");
        meter.get(user, "/v1/likes/{id}", "item-0");
        meter.get(user, "/v1/likes?items=item-0,item-1,item-2");
        meter.get(api.user("regular"), "/v1/likes");
        meter.call(user, "DELETE /v1/likes/{id}", "", "item-0");
    }

    private void notifications() {
        Client regular = api.user("regular");
        long newest = meter.get(regular, "/v1/notifications").at("/data/0/id").asLong(0);
        meter.call(regular, "POST /v1/notifications/read", "{\"ids\": [" + newest + "]}");
        meter.call(regular, "POST /v1/notifications/tickets", "");
        meter.time(
                        "GET /v1/notifications/stream (to its first lines)",
                        () -> new EventStream(regular, "/v1/notifications/stream"))
                .ifPresent(EventStream::close);
        meter.call(
                key,
                "POST /v1/notifications",
                "{\"id\": \"welcome\", \"users\": [\"" + id + "\"], \"text\": \"Welcome\"}");
    }

    private void profile() {
        meter.call(key, "PATCH /v1/users/{id}", "{\"name\": \"Customer\"}", id);
        meter.get(user, "/v1/users/{id}", id);
        String device = FcmServer.newToken();
        meter.call(user, "PUT /v1/devices/{token}", "{\"platform\": \"fcm\"}", device);
        meter.get(user, "/v1/devices");
        meter.call(user, "DELETE /v1/devices/{token}", "", device);
    }

    private void webhooks() {
        meter.call(key, "PUT /v1/webhooks/{id}", Bodies.webhook(endpoint, "booking.changed"), id);
        meter.call(key, "PATCH /v1/webhooks/{id}", "{\"types\": [\"dev.onrush.booking.expired\"]}", id);
        meter.call(key, "POST /v1/webhooks/{id}/enable", "", id);
        meter.get(key, "/v1/webhooks");
        meter.get(key, "/v1/webhooks/{id}", id);
        meter.call(key, "DELETE /v1/webhooks/{id}", "", id);
        String delivery = meter.get(key, "/v1/webhooks/{id}/deliveries", "big")
                .at("/data/0/id")
                .asString("");
        meter.get(key, "/v1/webhooks/{id}/deliveries?user=u7", "big");
        meter.call(key, "POST /v1/webhooks/{id}/deliveries/{delivery}/resend", "", "big", delivery);
    }
}
