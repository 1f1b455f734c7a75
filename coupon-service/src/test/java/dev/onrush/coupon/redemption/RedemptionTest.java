package dev.onrush.coupon.redemption;

import static org.assertj.core.api.Assertions.assertThat;

import dev.onrush.coupon.CouponTest;
import dev.onrush.coupon.gate.ClaimScript;
import dev.onrush.coupon.gate.Decision;
import dev.onrush.coupon.gate.EntryRules;
import dev.onrush.coupon.gate.PendingScripts;
import dev.onrush.coupon.ledger.Codes;
import dev.onrush.coupon.ledger.Grant;
import dev.onrush.stack.Unchecked;
import dev.onrush.stack.client.Answer;
import dev.onrush.stack.client.Client;
import dev.onrush.testkit.Eventually;
import dev.onrush.testkit.Stores;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class RedemptionTest extends CouponTest {
    private static final String PAY = "{\"amount\": 1995, \"currency\": \"USD\"}";
    private static final String HOLD = "{\"amount\": 1995, \"currency\": \"USD\", \"holdFor\": \"PT10M\"}";

    private final String holder = "holder-" + id;
    private String code;

    @BeforeEach
    void winACoupon() {
        put(9, "'validFor': 'PT1H', 'discount': {'percentOff': 10, 'minOrder': 1000, 'currency': 'USD'}")
                .expect(201);
        code = win(holder);
    }

    @Test
    void aQuoteRoundsHalfUpAndSpendsNothing() {
        assertThat(quote(PAY).json()).isEqualTo(json("{'amountOff': 200, 'total': 1795}"));
        assertThat(state()).isEqualTo("active");
    }

    @Test
    void anOrderRedeemsOnceAndMayRepeatItself() {
        JsonNode redeemed = json("{'amountOff': 200, 'total': 1795, 'state': 'redeemed'}");

        assertThat(spend("x", PAY).expect(201).json()).isEqualTo(redeemed);
        assertThat(spend("x", PAY).expect(200).json()).isEqualTo(redeemed);
        assertThat(spend("x", HOLD).expect(200).json()).isEqualTo(redeemed);
        assertThat(spend("x", PAY.replace("1995", "1996")).outcome()).isEqualTo("409 redemption_mismatch");
        assertThat(spend("X", PAY).outcome()).isEqualTo("409 already_redeemed");
        assertThat(quote(PAY).outcome()).isEqualTo("409 already_redeemed");
        assertThat(state()).isEqualTo("redeemed");
    }

    @Test
    void ofManyOrdersAtOnceOneSucceedsThoughTheWriterNeverSawTheCoupon() {
        ClaimScript.Decisions decisions = service.bean(ClaimScript.class)
                .claim(id, List.of("unwritten"), Codes.secrets(1), EntryRules.NONE)
                .join()
                .orElseThrow();
        Grant grant = ((Decision.Winner) decisions.each().getFirst()).grant();
        service.bean(PendingScripts.class)
                .confirm(id, decisions.epoch(), List.of(grant))
                .join();
        String coupon = "/v1/coupons/" + grant.code();
        assertThat(service.user("unwritten").get(coupon).text("state")).isEqualTo("active");
        List<String> outcomes = new CopyOnWriteArrayList<>();

        Unchecked.inParallel(
                List.of("a", "b", "c", "d", "e", "f"),
                order -> outcomes.add(service.keyFor("unwritten")
                        .put(coupon + "/redemptions/" + order, PAY)
                        .outcome()));

        assertThat(outcomes).containsOnly("201", "409 already_redeemed").containsOnlyOnce("201");
        awaitBalance(2);
        awaitEvents(grant.code(), "issued", "redeemed");
    }

    @Test
    void aHoldKeepsOtherOrdersOutWhileItsOwnTriesAgain() {
        Answer held = spend("x", HOLD).expect(201);
        service.clock().advance(Duration.ofMinutes(5));

        assertThat(spend("y", PAY).outcome()).isEqualTo("409 held");
        assertThat(spend("x", HOLD).expect(200).json()).as("the deadline stays").isEqualTo(held.json());
        assertThat(state()).isEqualTo("held");
        assertThat(spend("x", PAY).expect(200).text("state")).isEqualTo("redeemed");
        awaitEvents(code, "issued", "redeemed");
    }

    @Test
    void aLapsedOrReleasedHoldFreesTheCouponForAnyOrder() {
        spend("x", HOLD).expect(201);
        service.clock().advance(Duration.ofMinutes(10));
        assertThat(state()).isEqualTo("active");

        spend("y", HOLD).expect(201);
        undo("x");
        assertThat(spend("x", PAY).outcome()).isEqualTo("409 held");
        undo("y");
        assertThat(state()).isEqualTo("active");
        spend("y", PAY).expect(201);
    }

    @Test
    void aReleaseOfOnlyAHoldNeverRefundsAPayment() {
        String release = "/v1/coupons/" + code + "/redemptions/x?onlyHold=true";
        spend("x", HOLD).expect(201);
        key.delete(release).expect(204);
        assertThat(state()).isEqualTo("active");

        spend("x", HOLD).expect(201);
        spend("x", PAY).expect(200);
        assertThat(key.delete(release).outcome()).isEqualTo("409 already_redeemed");
        assertThat(state()).isEqualTo("redeemed");
        spend("x", PAY).expect(200);
    }

    @Test
    void aLiveHoldOutlastsTheExpiry() {
        service.clock().advance(Duration.ofMinutes(55));
        spend("x", HOLD).expect(201);
        service.clock().advance(Duration.ofMinutes(7));

        assertThat(state()).isEqualTo("held");
        spend("x", PAY).expect(200);
        undo("x");
        assertThat(state()).isEqualTo("expired");
        assertThat(spend("y", PAY).outcome()).isEqualTo("409 expired");
    }

    @Test
    void aRefundFreesTheCouponForEveryOrderButThatOne() {
        spend("x", PAY).expect(201);
        undo("x");
        assertThat(spend("x", PAY).outcome()).isEqualTo("409 reversed");
        spend("y", PAY).expect(201);
        undo("x");

        assertThat(key.get("/v1/coupons/" + code).text("order")).isEqualTo("y");
        awaitEvents(code, "issued", "redeemed", "restored", "redeemed");
        assertThat(json(eventsOf(code).getLast().value()))
                .isEqualTo(key.get("/v1/coupons/" + code).json());
        stores.wipeRedis();
        assertThat(state()).isEqualTo("redeemed");
    }

    @Test
    void anOrderOutsideTheTermsOrABadBodySpendsNothing() {
        assertThat(spend("x", PAY.replace("1995", "999")).outcome()).isEqualTo("409 below_minimum");
        assertThat(spend("x", PAY.replace("USD", "EUR")).outcome()).isEqualTo("409 wrong_currency");
        assertThat(spend("x", PAY.replace("1995", "19.95")).text("field")).isEqualTo("amount");
        assertThat(spend("x", PAY.replace("1995", "-1")).text("field")).isEqualTo("amount");
        assertThat(spend("x", "{\"amount\": 1995}").text("field")).isEqualTo("currency");
        assertThat(spend("x", HOLD.replace("PT10M", "PT0S")).text("field")).isEqualTo("holdFor");
        assertThat(spend("_x", PAY).text("field")).isEqualTo("order");
        assertThat(state()).isEqualTo("active");
    }

    @Test
    void toAnotherUserTheCouponDoesNotExist() {
        String coupon = "/v1/coupons/" + code;

        assertThat(List.of(
                        service.user("other").get(coupon),
                        service.user("other").post(coupon + "/quote", PAY),
                        service.keyFor("other").put(coupon + "/redemptions/x", PAY),
                        key.get("/v1/coupons/nonsense"),
                        key.get("/v1/coupons/" + "Z".repeat(27))))
                .extracting(Answer::outcome)
                .containsOnly("404 not_found");
        assertThat(service.user("other").get("/v1/coupons").json().path("data")).isEmpty();
        key.delete("/v1/coupons/nonsense/redemptions/x").expect(404);
    }

    @Test
    void aCodeIsReadHoweverItIsTyped() {
        String typed = code.toLowerCase(Locale.ROOT).replaceAll("(.{4})", "$1-%20");

        assertThat(key.get("/v1/coupons/" + typed).text("code")).isEqualTo(code);
    }

    @Test
    void theWalletPagesOverCampaignsAndPausingSpoilsNoCoupon() {
        String offer =
                json("{'name': 'n', 'stock': 1, 'discount': {'percentOff': 1}}").toString();
        key.put(path + "b", offer).expect(201);
        service.user(holder).post(path + "b/claims");
        put(
                        9,
                        "'validFor': 'PT1H', 'discount': {'percentOff': 10, 'minOrder': 1000, 'currency': 'USD'}, 'paused': true")
                .expect(200);
        Eventually.holds(
                () -> assertThat(service.user(holder).get("/v1/coupons").json().findValuesAsString("campaign"))
                        .containsExactly(id + "b", id));

        String cursor = service.user(holder).get("/v1/coupons?limit=1").text("nextCursor");

        assertThat(service.user(holder)
                        .get("/v1/coupons?cursor=" + cursor)
                        .json()
                        .findValuesAsString("code"))
                .containsExactly(code);
        spend("x", PAY).expect(201);
    }

    @Test
    void aRedemptionThatStalledDoesNotOutliveTheUndoOfItsOrder() {
        Client stalled = service.keyFor(holder)
                .with("Onrush-Received", String.valueOf(service.clock().millis() - 1));
        undo("x");

        assertThat(stalled.put("/v1/coupons/" + code + "/redemptions/x", PAY).outcome())
                .isEqualTo("503 unavailable");
        assertThat(state()).isEqualTo("active");
        spend("x", PAY).expect(201);
    }

    @Test
    void aUseThatRedisRefusedReachesTheGateLater() {
        awaitBalance(1);
        stores.redis(redis -> redis.configSet("min-replicas-to-write", "1"));
        try {
            spend("x", PAY).expect(201);
        } finally {
            stores.redis(redis -> redis.configSet("min-replicas-to-write", "0"));
        }

        Eventually.holds(() -> assertThat(state()).isEqualTo("redeemed"));
    }

    private Answer quote(String body) {
        return service.user(holder).post("/v1/coupons/" + code + "/quote", body);
    }

    private Answer spend(String order, String body) {
        return service.keyFor(holder).put("/v1/coupons/" + code + "/redemptions/" + order, body);
    }

    private void undo(String order) {
        key.delete("/v1/coupons/" + code + "/redemptions/" + order).expect(204);
    }

    /** The state, on which a repeated claim and a read of the code must agree. */
    private String state() {
        JsonNode coupon = claim(holder).json();
        assertThat(key.get("/v1/coupons/" + code).json()).isEqualTo(coupon);
        return coupon.path("state").asString();
    }

    private void awaitEvents(String subject, String... types) {
        Eventually.holds(() -> assertThat(eventsOf(subject))
                .extracting(event -> Stores.header(event, "ce_type").replace("dev.onrush.coupon.", ""))
                .containsExactly(types));
    }
}
