package dev.onrush.stack.demo;

import static dev.onrush.stack.demo.Crowd.check;
import static dev.onrush.stack.demo.Crowd.decided;
import static dev.onrush.stack.demo.Crowd.granted;
import static dev.onrush.stack.demo.Crowd.until;

import dev.onrush.stack.Unchecked;
import dev.onrush.stack.client.Answer;
import dev.onrush.stack.client.Api;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Gatherers;

/** More shoppers than coupons. */
final class Sale {
    private static final int STOCK = 100;
    private static final int SHOPPERS = 200;
    private static final int WAVE = 40;

    private final Crowd crowd;
    private final Api api;
    private final String campaign;
    private final Queue<Answer> coupons = new ConcurrentLinkedQueue<>();

    Sale(Crowd crowd) {
        this.crowd = crowd;
        this.api = crowd.api();
        this.campaign = "/v1/campaigns/" + crowd.id();
    }

    void run() {
        crowd.heading("Coupons: %d shoppers want %d".formatted(SHOPPERS, STOCK));
        granted(() -> api.key().put(campaign, """
                {"name": "Demo sale", "stock": %d, "discount": {"percentOff": 20}}""".formatted(STOCK)));
        int answered = 0;
        for (List<String> wave : crowd.shoppers(SHOPPERS).stream()
                .gather(Gatherers.windowFixed(WAVE))
                .toList()) {
            Unchecked.inParallel(wave, this::claim);
            answered += wave.size();
            crowd.say("%3d answered: %3d won, %3d refused"
                    .formatted(answered, coupons.size(), answered - coupons.size()));
        }
        check(coupons.size() == STOCK, STOCK + " shoppers would win, but " + coupons.size() + " did");
        spend(coupons.element());
    }

    void readInbox() {
        String winner = coupons.element().text("user");
        crowd.heading("Notifications: the inbox of " + winner);
        until(
                        () -> api.user(winner).get("/v1/notifications"),
                        inbox -> inbox.findValuesAsString("type").contains("coupon_issued"))
                .json()
                .findValuesAsString("text")
                .forEach(crowd::say);
    }

    void audit() {
        crowd.heading("Audit: Redis against MySQL");
        Answer audit = until(
                () -> api.key().get(campaign + "/audit"),
                counts -> counts.path("balanced").asBoolean());
        crowd.say(audit.body());
        check(audit.json().path("stored").asInt() == coupons.size(), "MySQL would hold every coupon that was won");
    }

    private void claim(String shopper) {
        Answer claim = decided(() -> api.user(shopper).post(campaign + "/claims"));
        if (claim.status() < 300) {
            coupons.add(claim);
        } else {
            check(claim.text("code").equals("sold_out"), "a claim would win or find no stock, but got " + claim);
        }
    }

    private void spend(Answer coupon) {
        Answer order = granted(() -> api.keyFor(coupon.text("user"))
                .put("/v1/coupons/" + coupon.text("code") + "/redemptions/" + crowd.id(), """
                        {"amount": 5000, "currency": "USD"}"""));
        crowd.say("%s spends %s on an order of 5000 cents, and pays %s"
                .formatted(coupon.text("user"), coupon.text("code"), order.text("total")));
    }
}
