package dev.onrush.ranking;

import static org.assertj.core.api.Assertions.assertThat;

import dev.onrush.testkit.OpenApi;
import org.junit.jupiter.api.Test;

class AccessTest extends RankingTest {
    @Test
    void theOpenApiFileListsExactlyTheRealRoutesAndRoles() {
        assertThat(service.routes()).containsExactlyElementsOf(OpenApi.routesOf("ranking"));
    }

    @Test
    void onlyTheKeyEditsAndOnlyAUserViews() {
        assertThat(service.user("mina")
                        .put("/v1/items/a", json("{'name': 'A'}"))
                        .outcome())
                .isEqualTo("403 forbidden");
        assertThat(service.user("mina").post("/v1/views", json("{'views': []}")).outcome())
                .isEqualTo("403 forbidden");
        assertThat(anyone.post("/v1/items/a/views").outcome()).isEqualTo("401 unauthenticated");
        assertThat(key.post("/v1/items/a/views").expect(400).text("field")).isEqualTo("Onrush-User");
    }
}
