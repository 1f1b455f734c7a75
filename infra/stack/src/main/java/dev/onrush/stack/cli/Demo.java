package dev.onrush.stack.cli;

import static java.util.Objects.requireNonNull;

import dev.onrush.stack.StackException;
import dev.onrush.stack.Unchecked;
import dev.onrush.stack.client.Answer;
import dev.onrush.stack.client.Api;
import java.io.PrintStream;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** A small crowd that claims and spends coupons. Each run has a campaign of its own. */
record Demo(Api api, PrintStream out) {
    private static final int STOCK = 100;
    private static final int WAVES = 5;
    private static final int WAVE = 60;

    void run() {
        String campaign = "/v1/campaigns/demo-" + System.currentTimeMillis();
        api.key().put(campaign, """
                {"name": "Demo sale", "stock": %d, "discount": {"percentOff": 20}}""".formatted(STOCK)).expect(201);
        out.printf("%n%d shoppers arrive for %d coupons at %s%n", WAVES * WAVE, STOCK, campaign);

        Map<String, Answer> claims = new ConcurrentHashMap<>();
        for (int wave = 0; wave < WAVES; wave++) {
            List<String> shoppers = IntStream.range(wave * WAVE, (wave + 1) * WAVE)
                    .mapToObj(n -> "shopper-" + n)
                    .toList();
            Unchecked.inParallel(
                    shoppers,
                    user -> claims.put(
                            user,
                            until(
                                    () -> api.user(user).post(campaign + "/claims"),
                                    answer -> answer.header("Retry-After").isEmpty())));
            long won = claims.values().stream()
                    .filter(answer -> answer.status() < 300)
                    .count();
            out.printf("  %3d answered: %3d won, %3d refused%n", claims.size(), won, claims.size() - won);
        }

        spend(requireNonNull(claims.get("shopper-0")));
        out.println("Audit: "
                + until(
                                () -> api.key().get(campaign + "/audit"),
                                audit -> audit.text("balanced").equals("true"))
                        .body());
    }

    private void spend(Answer coupon) {
        Answer redemption = api.keyFor(coupon.text("user"))
                .put("/v1/coupons/" + coupon.text("code") + "/redemptions/order-1", """
                {"amount": 5000, "currency": "USD"}""")
                .expect(201);
        out.printf(
                "%s spends %s on an order of 5000 cents, and pays %s%n",
                coupon.text("user"), coupon.text("code"), redemption.text("total"));
    }

    private static Answer until(Supplier<Answer> request, Predicate<Answer> settled) {
        Answer answer = request.get();
        for (int tries = 0; !settled.test(answer); tries++) {
            if (tries == 60) {
                throw new StackException("The demo gave up on " + answer);
            }
            Unchecked.run(() -> Thread.sleep(500));
            answer = request.get();
        }
        return answer;
    }
}
