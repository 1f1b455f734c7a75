package dev.onrush.systemtests.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.ColorScheme;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** What holds for the whole console. */
abstract class OperatorJourneys extends ConsoleJourneys {
    OperatorJourneys(Theatre theatre) {
        super(theatre);
    }

    @Test
    void onlyAKeySignsInAndSigningOutForgetsIt() {
        click("Sign out");
        for (String wrong : List.of("guess", api.tokens().forUser("mina"), "열쇠")) {
            page.reload();
            submit("Sign in", Map.of("API key", wrong));
            assertSays("API key", "This is not an API key");
        }
        assertThat(page.evaluate("sessionStorage.length + localStorage.length")).isEqualTo(0);
        onAPhone();
        assertAccessible();
    }

    @Test
    void aServiceThatHangsOrIsDownIsUnknownAndHoldsUpNoOther() {
        page.route("**/v1/status/queue", _ -> {});
        page.route("**/v1/status/ranking", route -> route.fulfill(new Route.FulfillOptions().setStatus(503)));
        // With the clock stopped no request times out, so what appears did not wait for the hung one.
        page.clock().install();
        stopTheClock();
        page.reload();

        assertThat(service("coupon")).containsText(Pattern.compile("Up|Degraded"));
        assertThat(service("queue").locator("td").nth(1)).hasText("Unknown");
        assertThat(service("ranking")).containsText("Down");
        assertThat(service("ranking").locator("td").last()).hasText("Unknown");

        page.clock().resume();
        assertThat(fact("Kafka")).hasText("Up");
        assertThat(row("onrush.coupon.writer")).isVisible();
        page.context().setOffline(true);
        assertThat(fact("Gateway")).hasText("Down");
        assertThat(fact("Kafka")).hasText("Unknown");
        assertThat(service("ranking").locator("td").nth(1)).hasText("Unknown");
        page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(ColorScheme.DARK));
        assertAccessible();
    }

    @Test
    void aKeySeesOnlyTheActionsOfItsRole() {
        String id = unique("roles");
        accepted(() -> api.key().put("/v1/campaigns/" + id, CampaignJourneys.TWO_COUPONS));
        String code = accepted(() -> api.user("mina").post("/v1/campaigns/" + id + "/claims"))
                .text("code");
        accepted(() -> api.user("joon").post("/v1/campaigns/" + id + "/claims"));
        accepted(() -> api.keyFor("mina").put("/v1/coupons/" + code + "/redemptions/1", CampaignJourneys.ORDER));
        open("#/campaigns/" + id);
        Locator buttons = page.getByRole(AriaRole.MAIN).getByRole(AriaRole.BUTTON);
        assertThat(buttons).containsText(new String[] {"Pause", "Edit", "Revoke", "Delete"});

        signInAs("shop");
        assertThat(buttons).hasText(new String[] {"Run again", "Export CSV", "Amend", "Refund"});
        signInAs("viewer");
        assertThat(row("mina")).containsText("Redeemed");
        assertThat(buttons).hasText(new String[] {"Run again", "Export CSV"});
        for (String section : List.of("Campaigns", "Rooms", "Items", "Webhooks")) {
            go(section);
            assertThat(page.locator(".heading button")).hasCount(0);
        }
        signInAs("shop");
        go("Items");
        assertThat(button("New item")).isVisible();
    }

    private Locator service(String name) {
        return region("Services").locator("tr:has(strong:text-is('%s'))".formatted(name));
    }
}
