package dev.onrush.platform.warmup;

import dev.onrush.platform.kafka.Topic;
import dev.onrush.runtime.jit.CompilerWarmUp;
import dev.onrush.runtime.jit.WarmUpSettings;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.kafka.common.config.TopicConfig;
import org.springframework.boot.ApplicationArguments;
import org.springframework.boot.ApplicationRunner;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.context.annotation.Bean;
import org.springframework.core.env.Environment;
import org.springframework.stereotype.Component;

/** Plays every {@link WarmUpRound}. Spring reports the service ready only after its runners have returned. */
@Component
@EnableConfigurationProperties(WarmUpSettings.class)
public class WarmUp implements ApplicationRunner {
    /** Takes what a round sends, so that the producer and the broker get their practice too. Nothing reads it. */
    public static final Topic SCRAP = new Topic(
            "onrush.warm-up",
            1,
            Map.of(
                    TopicConfig.RETENTION_MS_CONFIG, "3600000",
                    TopicConfig.SEGMENT_MS_CONFIG, "3600000"));

    private final AtomicInteger ids = new AtomicInteger();
    private final List<WarmUpRound> rounds;
    private final WarmUpSettings settings;

    private final Environment environment;

    WarmUp(List<WarmUpRound> rounds, WarmUpSettings settings, Environment environment) {
        this.rounds = rounds;
        this.settings = settings;

        this.environment = environment;
    }

    @Bean
    static Topic scrapTopic() {
        return SCRAP;
    }

    @Override
    public void run(ApplicationArguments arguments) {
        if (settings.warmUp()) {
            CompilerWarmUp.repeat(
                    rounds.stream().mapToInt(WarmUpRound::times).max().orElse(0), settings.warmUpLimit(), this::round);
        }
    }

    /** Has a link of its own, since closing the first one only at the end would undo compiled code. */
    public void round() {
        try (var client = new WarmUpClient(
                environment.getRequiredProperty("server.address"),
                environment.getRequiredProperty("local.server.port", Integer.class),
                environment.getRequiredProperty("onrush.internal-secret"))) {
            for (WarmUpRound round : rounds) {
                round.play(ScrapInterceptor.ID_PREFIX + ids.incrementAndGet(), client);
            }
            client.probe();
        }
    }
}
