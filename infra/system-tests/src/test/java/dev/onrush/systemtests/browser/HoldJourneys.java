package dev.onrush.systemtests.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.WaitUntilState;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;

/** A hold among other buyers, behind a room, and over a bad connection. */
abstract class HoldJourneys extends BuyerJourneys {
    HoldJourneys(Theatre theatre) {
        super(theatre);
    }

    @Test
    void aDoubleTapALostAnswerAndAReloadMakeOneHold() {
        Concert concert = Concert.in(api, Concert.SMALL_HALL);
        signIn("mina");
        page.route("**/bookings", Route::abort);
        Network.loseNextAnswer(page, "**/bookings");
        visit(concert, "");

        page.getByText("Find 2 seats").dblclick();
        assertThat(notice()).containsText("will not hold seats twice");
        page.navigate("about:blank");
        page.unrouteAll();
        visit(concert, "");
        assertThat(basket()).containsText("Held for you");
        page.reload();

        assertThat(basket()).containsText("Stalls · Row A, seat 2");
        assertThat(concert.summary()).containsExactly("mina held Stalls-A-1 Stalls-A-2");
    }

    @Test
    void aSeatThatGoesToSomeoneElseIsNamedAndTheRestOfTheChoiceStays() {
        Concert concert = Concert.in(api, Concert.SMALL_HALL);
        signIn("mina");
        visit(concert, "#Stalls");
        seat("B", 1).click();
        seat("B", 2).click();
        var isMapCutOff = new AtomicBoolean();
        page.route("**/map", route -> {
            route.abort();
            isMapCutOff.set(true);
        });
        hurry();
        page.waitForCondition(isMapCutOff::get);

        concert.hold("joon", "Stalls-B-2");
        click("Hold 2 seats");
        assertThat(notice()).hasText("Someone else got one of these seats first, so none was held.");

        page.unrouteAll();
        hurry();
        assertThat(notice()).containsText("Someone else got Stalls · Row B, seat 2.");
        assertThat(seat("B", 2)).isDisabled();
        click("Hold 1 seat");
        assertThat(basket()).containsText("Held for you");
        assertThat(concert.summary()).containsExactly("mina held Stalls-B-1", "joon held Stalls-B-2");
    }

    @Test
    void aHoldThatTheShopCancelsLeavesTheBasket() {
        Concert concert = Concert.in(api, Concert.SMALL_HALL);
        signIn("mina");
        page.clock().install();
        visit(concert, "");
        click("Find 2 seats");
        assertThat(basket()).containsText("Held for you");

        String booking = concert.bookings().getFirst().path("id").asString();
        accepted(() -> api.key().post("/v1/bookings/" + booking + "/cancel", "{}"));
        page.clock().fastForward(20_000);

        assertThat(basket()).not().containsText("Held for you");
    }

    @Test
    void aBuyerWithoutAPassWaitsInTheRoomAndComesBackToTheirSeats() {
        Concert concert = Concert.in(api, Concert.SMALL_HALL);
        String room = "/v1/rooms/" + concert.id();
        accepted(() -> api.key().put(room, """
                {"name": "Door", "admitPerSecond": 9, "maxActive": 9, "paused": true, "tokenUrl": "/token"}"""));
        concert.edit("\"room\": \"%s\", \"tokenUrl\": null".formatted(concert.id()));
        signIn("mina");
        page.navigate(
                shop + "/seats/" + concert.id() + "#Stalls",
                new Page.NavigateOptions().setWaitUntil(WaitUntilState.COMMIT));
        assertThat(heading()).hasText("You are next");
        page.waitForResponse("**/check", () -> accepted(() -> api.key().patch(room, "{\"paused\": false}")));
        seat("B", 7).click();

        accepted(() -> api.key().patch(room, "{\"paused\": true}"));
        accepted(() -> api.user("mina").delete(room + "/place"));
        click("Hold 1 seat");
        assertThat(heading()).hasText("You are next");
        accepted(() -> api.key().patch(room, "{\"paused\": false}"));

        for (int holds = 0; holds < 3; holds++) {
            click("Hold 1 seat");
            click("Change seats");
        }
        click("Hold 1 seat");
        assertThat(basket().getByRole(AriaRole.LINK)).hasText("Join the line again");
        assertThat(concert.summary()).hasSize(3).containsOnly("mina cancelled Stalls-B-7");
    }
}
