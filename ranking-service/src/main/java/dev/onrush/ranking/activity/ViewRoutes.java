package dev.onrush.ranking.activity;

import dev.onrush.platform.events.PublicTopics;
import dev.onrush.platform.kafka.Publisher;
import dev.onrush.platform.web.HotRoute;
import dev.onrush.platform.web.Reply;
import dev.onrush.platform.web.Role;
import java.time.Clock;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.http.HttpMethod;

/** Takes a user's view, and answers once Kafka has it. It does not ask whether an item exists. */
@Configuration(proxyBeanMethods = false)
class ViewRoutes {
    private static final Reply ACCEPTED = Reply.empty(202);

    @Bean
    HotRoute viewRoute(Publisher publisher, Clock clock) {
        return new HotRoute(
                HttpMethod.POST,
                "/v1/items/{id}/views",
                Role.USER,
                request -> publisher
                        .send(
                                PublicTopics.VIEWS.name(),
                                new Activity(request.id(), request.user())
                                        .viewedAt(clock.instant(), request.requestId()))
                        .thenApply(_ -> ACCEPTED));
    }
}
