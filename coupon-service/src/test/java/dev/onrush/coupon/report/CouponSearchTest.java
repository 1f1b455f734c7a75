package dev.onrush.coupon.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.onrush.coupon.CouponTest;
import dev.onrush.platform.web.Paging;
import dev.onrush.testkit.Eventually;
import dev.onrush.testkit.Statements;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class CouponSearchTest extends CouponTest {
    @Test
    void thePagesAndTheFileOfAStateFollowTheClock() {
        put(5, "'validFor': 'PT1H'").expect(201);
        List.of("idle", "brief", "long", "paid", "revoked").forEach(this::win);
        awaitBalance(5);
        spend("brief", "o-1", "'amount': 100, 'holdFor': 'PT10M'").expect(201);
        spend("long", "o-2", "'amount': 100, 'holdFor': 'PT5H'").expect(201);
        spend("paid", "o-3", "'amount': 100").expect(201);
        key.post(couponPath("revoked") + "/revoke", "{}").expect(200);

        assertThat(users("state=active")).containsExactly("idle");
        assertThat(users("state=held")).containsExactly("brief", "long");
        assertThat(users("order=o-1")).containsExactly("brief");

        service.clock().advance(Duration.ofMinutes(30));
        assertThat(users("state=active")).containsExactly("idle", "brief");
        assertThat(users("state=expired")).isEmpty();
        assertThat(users("order=o-1")).isEmpty();

        service.clock().advance(Duration.ofHours(1));
        assertThat(users("state=active")).isEmpty();
        assertThat(users("state=expired")).containsExactly("idle", "brief");
        assertThat(users("state=held")).containsExactly("long");
        assertThat(users("state=redeemed&order=o-3")).containsExactly("paid");
        assertThat(users("state=revoked")).containsExactly("revoked");
    }

    @Test
    void aUserIsMatchedExactlyAndACodeAsItIsTyped() {
        put(2).expect(201);
        String code = win("mina");
        win("Mina");
        awaitBalance(2);

        assertThat(users("user=mina")).containsExactly("mina");
        assertThat(users("code=" + code.toLowerCase(Locale.ROOT).replaceFirst("....", "$0-")))
                .containsExactly("mina");
        assertThat(users("user=Mina&code=" + code)).isEmpty();
        assertThat(users("code=none")).isEmpty();
        assertThat(key.get(path + "/coupons?state=used").expect(400).text("field"))
                .isEqualTo("state");
    }

    @ParameterizedTest
    @ValueSource(strings = {"held", "revoked"})
    void aRareStateIsFoundWithoutReadingTheWholeCampaign(String state) {
        int winners = 400;
        put(winners).expect(201);
        IntStream.range(0, winners).parallel().forEach(user -> win("user-" + user));
        awaitBalance(winners);
        spend("user-300", "o-1", "'amount': 100, 'holdFor': 'PT10M'").expect(201);
        key.post(couponPath("user-301") + "/revoke", "{}").expect(200);
        var filter = CouponFilter.parse(null, null, null, state);

        long rows = Statements.rowsRead(
                service,
                () -> assertThat(service.bean(CouponSearch.class)
                                .oldestFirst(
                                        id,
                                        filter,
                                        new Paging(5, null),
                                        service.clock().instant())
                                .data())
                        .hasSize(1));

        assertThat(rows).isLessThan(20);
    }

    /** Follows pages of one coupon to their end, and holds the file to the same answer. */
    private List<String> users(String query) {
        String url = path + "/coupons?limit=1&" + query;
        List<String> users = new ArrayList<>();
        for (String cursor = ""; cursor != null; ) {
            JsonNode page = key.get(url + "&cursor=" + cursor).expect(200).json();
            users.addAll(page.findValuesAsString("user"));
            cursor = page.get("nextCursor").stringValueOpt().orElse(null);
        }
        String file = Eventually.settles(() -> key.with("Accept", "text/csv").get(url))
                .expect(200)
                .body();
        assertThat(file.lines().skip(1).map(line -> line.split(",", -1)[2])).containsExactlyElementsOf(users);
        return users;
    }
}
