package dev.onrush.notification;

import static org.assertj.core.api.Assertions.assertThat;

import dev.onrush.notification.webhook.PublicEvents;
import dev.onrush.testkit.AsyncApi;
import dev.onrush.testkit.OpenApi;
import org.junit.jupiter.api.Test;

class ContractTest extends NotificationTest {

    @Test
    void theOpenApiFileListsExactlyTheRealRoutesAndRoles() {
        assertThat(first.routes()).containsExactlyElementsOf(OpenApi.routesOf("notification"));
    }

    @Test
    void everyEventFitsTheAsyncApiFile() {
        first.user(owner).put("/v1/likes/" + item, "").expect(202);
        first.user(owner).delete("/v1/likes/" + item).expect(202);
        sendCoupons(1);

        AsyncApi.verifyEveryType("notification", backstage, owner);
    }

    @Test
    void aWebhookCanAskForExactlyTheDocumentedTypes() {
        assertThat(PublicEvents.TYPES).containsExactlyElementsOf(AsyncApi.types());
    }
}
