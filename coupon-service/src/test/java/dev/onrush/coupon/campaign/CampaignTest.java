package dev.onrush.coupon.campaign;

import static org.assertj.core.api.Assertions.assertThat;

import dev.onrush.coupon.CouponTest;
import dev.onrush.stack.Unchecked;
import dev.onrush.stack.client.Answer;
import dev.onrush.testkit.Eventually;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CampaignTest extends CouponTest {
    @Test
    void whatGetReturnsCanBePutBack() {
        Answer created = put(
                        5,
                        "'name': '새해 🎉', 'opensAt': '2020-01-01T09:00:00.123+09:00', 'discount': {'percentOff': 12.5, 'maxAmountOff': 900, 'currency': 'KRW'}")
                .expect(201);

        assertThat(created.json()).isEqualTo(json("""
                {'id': '%s', 'name': '새해 🎉', 'stock': 5, 'discount': {'percentOff': 12.5, 'maxAmountOff': 900, 'currency': 'KRW'},
                 'opensAt': '2020-01-01T00:00:00.123Z', 'validFor': 'P30D', 'paused': false, 'suspended': false, 'archived': false,
                 'access': 'users', 'remaining': 5, 'state': 'open'}""".formatted(id)));
        assertThat(key.put(path, service.anyone().get(path).body()).expect(200).json())
                .isEqualTo(created.json());
        stores.wipeRedis();
        Eventually.holds(() -> assertThat(service.anyone().get(path).json())
                .as("as MySQL has it")
                .isEqualTo(created.json()));
    }

    @Test
    void allButAKeyShareOneAnswer() {
        put(5, "'requires': {'tier': ['gold']}").expect(201);
        Answer anonymous = service.anyone().get(path).expect(200);
        Answer signedIn = service.user("mina").get(path).expect(200);

        assertThat(signedIn.body()).isEqualTo(anonymous.body());
        assertThat(List.of(anonymous, signedIn)).allSatisfy(answer -> {
            assertThat(answer.header("Cache-Control")).isEqualTo("public, max-age=1");
            assertThat(answer.header("Vary")).isEmpty();
        });
        assertThat(key.get(path).header("Cache-Control")).isEqualTo("no-store");

        patch("'access': 'key'").expect(200);
        assertThat(service.user("mina").get(path).expect(404).header("Cache-Control"))
                .doesNotContain("public");
    }

    @Test
    void inputAsPeopleTypeItMeansTheSame() {
        Answer clean = put(
                100,
                "'discount': {'amountOff': 500, 'currency': 'USD'}, 'validFor': 'P14D', 'closesAt': '2040-01-01T00:00:00Z'");

        Answer typed = key.put(path, "\uFEFF" + """
                {"name": " Launch ", "stock": 1.0e2, "discount": {"amountOff": 500.0, "currency": "usd", "minOrder": null},\r
                 "validFor": "p2w", "closesAt": "2040-01-01 09:00:00+09:00", "paused": null}""");

        assertThat(typed.expect(200).json()).isEqualTo(clean.json());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            name                | 'name': null
            name                | 'name': ' '
            name                | 'name': 7
            name                | 'name': 'two\\nlines'
            stock               | 'stock': -1
            stock               | 'stock': 1.5
            stock               | 'stock': '5'
            stock               | 'stock': 1e30
            stok                | 'stok': 5
            paused              | 'paused': 'yes'
            discount            | 'discount': null
            discount            | 'discount': 10
            discount.percentOff | 'discount': {}
            discount.percentOff | 'discount': {'percentOff': 101}
            discount.percentOff | 'discount': {'percentOff': 0.001}
            discount.percentOff | 'discount': {'percentOff': '10%'}
            discount.percentOff | 'discount': {'percentOff': 5, 'amountOff': 5, 'currency': 'USD'}
            discount.amountOff  | 'discount': {'amountOff': 4.99, 'currency': 'USD'}
            discount.currency   | 'discount': {'percentOff': 5, 'minOrder': 100}
            discount.currency   | 'discount': {'amountOff': 5, 'currency': '$'}
            discount.cap        | 'discount': {'percentOff': 5, 'cap': 1}
            opensAt             | 'opensAt': '2030-01-01T00:00:00'
            opensAt             | 'opensAt': 1900000000
            opensAt             | 'opensAt': '+99999-01-01T00:00:00Z'
            closesAt            | 'opensAt': '2030-01-02T00:00:00Z', 'closesAt': '2030-01-01T00:00:00Z'
            validFor            | 'validFor': 'P1M'
            validFor            | 'validFor': 30
            validFor            | 'validFor': '-P1D'
            """)
    void aBadFieldIsNamedAndNothingIsCreated(String field, String fields) {
        Answer answer = put(5, fields);

        assertThat(answer.outcome()).isEqualTo("400 invalid_request");
        assertThat(answer.text("field")).isEqualTo(field);
        assertThat(answer.text("detail")).startsWith(field + " ");
        assertThat(sql.sql("SELECT id FROM campaign WHERE id = ?")
                        .param(id)
                        .query()
                        .listOfRows())
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", "null", "[]", "7", "{", "{'name': 1}", "{\"name\": \"a\", \"name\": \"b\"}", "name=a&stock=1"
            })
    void aBodyThatIsNotOneJsonObjectIsRefused(String body) {
        assertThat(key.put(path, body).expect(400).text("field")).isEqualTo("body");
    }

    @Test
    void idsAreCheckedAndCompareByteForByte() {
        put(1).expect(201);

        Eventually.settles(() -> key.get("/v1/campaigns/" + id.toUpperCase(Locale.ROOT)))
                .expect(404);
        for (String bad : List.of("-a", "a%20b", "a".repeat(65), "%7Ba%7D")) {
            assertThat(key.get("/v1/campaigns/" + bad).outcome()).isEqualTo("400 invalid_request");
            assertThat(service.user("mina")
                            .post("/v1/campaigns/" + bad + "/claims")
                            .outcome())
                    .isEqualTo("400 invalid_request");
        }
    }

    @Test
    void stockCanGrowAndShrinkToWhatIsClaimed() {
        put(1).expect(201);
        String code = win("a");
        put(5).expect(200);
        win("b");

        assertThat(put(1, "'name': 'Renamed'").outcome()).isEqualTo("409 stock_below_claimed");
        assertThat(key.get(path).text("name")).isEqualTo("Launch");
        assertThat(put(2).expect(200).text("state")).isEqualTo("sold_out");
        assertThat(claim("c").outcome()).isEqualTo("409 sold_out");
        assertThat(claim("a").expect(200).text("code")).isEqualTo(code);
        awaitBalance(2);
    }

    @Test
    void ofManyCreationsAtOnceOneCreates() {
        List<String> outcomes = new CopyOnWriteArrayList<>();

        Unchecked.inParallel(
                Collections.nCopies(8, 3), stock -> outcomes.add(put(stock).outcome()));

        assertThat(outcomes).containsOnly("200", "201").containsOnlyOnce("201");
    }

    @Test
    void campaignsArePagedNewestFirst() {
        for (String suffix : List.of("a", "b", "c")) {
            key.put(
                            path + suffix,
                            json("{'name': 'n', 'stock': 1, 'discount': {'percentOff': 1}}")
                                    .toString())
                    .expect(201);
        }

        Answer first = key.get("/v1/campaigns?limit=2");
        Answer second = key.get("/v1/campaigns?limit=1&cursor=" + first.text("nextCursor"));

        assertThat(first.json().findValuesAsString("id")).containsExactly(id + "c", id + "b");
        assertThat(second.json().findValuesAsString("id")).containsExactly(id + "a");
        for (String query : List.of("limit=0", "limit=1001", "limit=1.5", "cursor=x")) {
            assertThat(key.get("/v1/campaigns?" + query).expect(400).text("field"))
                    .isEqualTo(query.replaceFirst("=.*", ""));
        }
    }

    @Test
    void theAuditNoticesAMissingRow() {
        put(2).expect(201);
        String code = win("a");
        awaitBalance(1);

        sql.sql("DELETE FROM coupon WHERE code = ?").param(code).update();

        assertThat(key.get(path + "/audit").json())
                .isEqualTo(
                        json(
                                "{'stock': 2, 'remaining': 1, 'pending': 0, 'stored': 0, 'revoked': 0, 'restocked': 0, 'balanced': false}"));
    }
}
