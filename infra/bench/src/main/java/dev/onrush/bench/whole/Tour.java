package dev.onrush.bench.whole;

import dev.onrush.stack.client.Api;
import dev.onrush.stack.client.Client;
import dev.onrush.testkit.Receiver;
import tools.jackson.databind.JsonNode;

/** One new customer's and one operator's way through every route, on the big things of a {@link Store}. */
record Tour(Api api, Meter meter, Receiver endpoint, int number) {
    /** Names the customer, and all that the operator creates. */
    String id() {
        return "tour-" + number;
    }

    Client key() {
        return api.key();
    }

    Client user() {
        return api.user(id());
    }

    void walk() {
        new SaleCalls(this).make();
        new ShopCalls(this).make();
        operations();
    }

    /** The calls that take seconds, or leave the services busy for as long. They follow a walk. */
    void finish() {
        Client csv = key().with("Accept", "text/csv");
        meter.get(csv, "/v1/campaigns/{id}/coupons (CSV, once)", "big");
        meter.get(csv, "/v1/bookings?show=big (CSV, once)");
        String erasure = meter.call(key(), "DELETE /v1/users/{id} (once)", "", id())
                .path("id")
                .asString("");
        meter.get(key(), "/v1/erasures/{id} (once)", erasure);
        meter.call(key(), "DELETE /v1/shows/{id} (once)", "", id());
    }

    private void operations() {
        meter.get(api.anyone(), "/healthz");
        meter.get(api.anyone(), "/readyz");
        meter.get(key(), "/v1/key");
        meter.get(key(), "/v1/status/{service}", "ranking");
        meter.get(key(), "/v1/changes/{service}", "coupon");
        meter.get(key(), "/v1/changes/{service}?q=campaigns/c99", "coupon");
        JsonNode letters = meter.get(key(), "/v1/dead-letters/{service}", "ranking");
        long letter = letters.at("/data/0/id").asLong(0);
        meter.get(key(), "/v1/dead-letters/{service}/{id}", "ranking", letter);
        meter.callToBeRefused(key(), "POST /v1/dead-letters/{service}/{id}/replay (still failing)", "ranking", letter);
        meter.call(key(), "DELETE /v1/dead-letters/{service}/{id}", "", "ranking", letter);
        String ids = "{\"ids\": [" + letters.at("/data/1/id").asLong(0) + "]}";
        meter.call(key(), "POST /v1/dead-letters/{service}/discard", ids, "ranking");
    }
}
