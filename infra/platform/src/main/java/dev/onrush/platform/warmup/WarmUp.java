package dev.onrush.platform.warmup;

import dev.onrush.platform.jit.Practice;
import dev.onrush.platform.jit.WarmUpSettings;
import dev.onrush.platform.kafka.Publisher;
import dev.onrush.platform.kafka.Topic;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.apache.kafka.common.config.TopicConfig;
import org.springframework.boot.ApplicationArguments;
import org.springframework.boot.ApplicationRunner;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.context.annotation.Bean;
import org.springframework.core.env.Environment;
import org.springframework.stereotype.Component;

/** Plays every {@link Rehearsal}. Spring reports the service ready only after its runners have returned. */
@Component
@EnableConfigurationProperties(WarmUpSettings.class)
public class WarmUp implements ApplicationRunner {
    /** Takes what a rehearsal sends, so that the producer and the broker get their practice too. Nothing reads it. */
    public static final Topic SCRAP = new Topic(
            "onrush.warm-up",
            1,
            Map.of(
                    TopicConfig.RETENTION_MS_CONFIG, "3600000",
                    TopicConfig.SEGMENT_MS_CONFIG, "3600000"));

    private final List<Rehearsal> rehearsals;
    private final WarmUpSettings settings;
    private final Publisher publisher;
    private final Environment environment;

    WarmUp(List<Rehearsal> rehearsals, WarmUpSettings settings, Publisher publisher, Environment environment) {
        this.rehearsals = rehearsals;
        this.settings = settings;
        this.publisher = publisher;
        this.environment = environment;
    }

    @Bean
    static Topic scrapTopic() {
        return SCRAP;
    }

    @Override
    public void run(ApplicationArguments arguments) {
        if (settings.warmUp()) {
            Practice.repeat(settings.warmUpLimit(), this::round);
        }
    }

    /** Has a link of its own, since closing the first one only at the end would undo compiled code. */
    public void round() {
        try (var stage = new Stage(
                environment.getRequiredProperty("server.address"),
                environment.getRequiredProperty("local.server.port", Integer.class),
                environment.getRequiredProperty("onrush.internal-secret"))) {
            for (Rehearsal rehearsal : rehearsals) {
                String id = "warm-up-" + UUID.randomUUID();
                publisher.divert(id, SCRAP);
                rehearsal.play(id, stage);
            }
            stage.probe();
        }
    }
}
