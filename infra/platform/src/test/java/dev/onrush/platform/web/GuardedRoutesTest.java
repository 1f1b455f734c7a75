package dev.onrush.platform.web;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.springframework.context.support.StaticApplicationContext;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

class GuardedRoutesTest {
    @Test
    void aRouteWithoutARoleStopsTheStart() {
        // A local class, so that no component scan finds it.
        @RestController
        class Forgetful {
            @GetMapping("/open-by-accident")
            @SuppressWarnings("UnusedMethod")
            void get() {}
        }

        var context = new StaticApplicationContext();
        context.getBeanFactory().registerSingleton("controller", new Forgetful());
        var routes = new GuardedRoutes(new Identity("s".repeat(32), List.of()));
        routes.setApplicationContext(context);

        assertThatThrownBy(routes::afterPropertiesSet)
                .hasMessageContaining("/open-by-accident")
                .hasMessageContaining("declares no role");
    }

    @Test
    void soDoesAMissingInternalSecret() {
        assertThatThrownBy(() -> new Identity("", List.of()))
                .hasMessageStartingWith("ONRUSH_INTERNAL_SECRET must be set");
    }
}
