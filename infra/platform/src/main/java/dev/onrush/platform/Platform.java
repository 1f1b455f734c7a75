package dev.onrush.platform;

import dev.onrush.platform.failure.Outages;
import java.time.Clock;
import java.time.ZoneOffset;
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
}
