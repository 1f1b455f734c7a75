package dev.onrush.platform;

import dev.onrush.platform.failure.Outages;
import io.lettuce.core.ClientOptions;
import io.lettuce.core.resource.Delay;
import java.time.Clock;
import java.time.Duration;
import java.time.ZoneOffset;
import org.springframework.boot.data.redis.autoconfigure.ClientResourcesBuilderCustomizer;
import org.springframework.boot.data.redis.autoconfigure.LettuceClientOptionsBuilderCustomizer;
import org.springframework.boot.persistence.autoconfigure.EntityScan;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.ComponentScan;
import org.springframework.context.annotation.Configuration;
import org.springframework.scheduling.annotation.EnableScheduling;
import org.springframework.scheduling.concurrent.ThreadPoolTaskScheduler;

/** Switches on every part of the platform. */
@Configuration(proxyBeanMethods = false)
@ComponentScan
@EntityScan("dev.onrush")
@EnableScheduling
public class Platform {
    @Bean
    Clock clock() {
        return Clock.tickMillis(ZoneOffset.UTC);
    }

    /** Enough threads that a job which waits out an outage holds up no other. */
    @Bean
    ThreadPoolTaskScheduler taskScheduler() {
        var scheduler = new ThreadPoolTaskScheduler();
        scheduler.setPoolSize(8);
        scheduler.setVirtualThreads(true);
        scheduler.setErrorHandler(failure -> Outages.report("A scheduled job", failure));
        return scheduler;
    }

    /** Waiting for the next request to time out would hide a server that is back. */
    @Bean
    ClientResourcesBuilderCustomizer quickRedisReconnects() {
        return resources -> resources.reconnectDelay(Delay.constant(Duration.ofMillis(250)));
    }

    @Bean
    LettuceClientOptionsBuilderCustomizer noRedisBacklogWhileDisconnected() {
        return options -> options.disconnectedBehavior(ClientOptions.DisconnectedBehavior.REJECT_COMMANDS)
                .requestQueueSize(50_000);
    }
}
