package dev.onrush.platform.redis;

import static java.util.Objects.requireNonNull;

import io.lettuce.core.ClientOptions;
import io.lettuce.core.protocol.CommandHandler;
import io.lettuce.core.resource.Delay;
import io.lettuce.core.resource.NettyCustomizer;
import io.netty.channel.Channel;
import java.time.Duration;
import org.springframework.boot.data.redis.autoconfigure.ClientResourcesBuilderCustomizer;
import org.springframework.boot.data.redis.autoconfigure.DataRedisProperties;
import org.springframework.boot.data.redis.autoconfigure.LettuceClientOptionsBuilderCustomizer;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** How every Lettuce connection behaves in an outage or a failover. */
@Configuration(proxyBeanMethods = false)
class RedisSetup {
    /** Waiting for the next request to time out would hide a server that is back. */
    private static final Duration BETWEEN_RECONNECTS = Duration.ofMillis(250);

    private final Duration timeout;

    RedisSetup(DataRedisProperties settings) {
        if (settings.getMasterreplica() != null) {
            throw new IllegalArgumentException(
                    "Onrush cannot follow a failover among SPRING_DATA_REDIS_MASTERREPLICA_NODES."
                            + " Name the primary in SPRING_DATA_REDIS_URL, or use Sentinel or Cluster.");
        }
        timeout = requireNonNull(settings.getTimeout());
    }

    @Bean
    ClientResourcesBuilderCustomizer quickRedisReconnects() {
        return resources -> resources
                .reconnectDelay(Delay.constant(BETWEEN_RECONNECTS))
                .nettyCustomizer(new NettyCustomizer() {
                    @Override
                    public void afterChannelInitialized(Channel channel) {
                        // Next to Lettuce's own handler, where every write is a command and none is TLS's.
                        String lettuce =
                                channel.pipeline().context(CommandHandler.class).name();
                        channel.pipeline().addBefore(lettuce, "silence-guard", new SilenceGuard(timeout));
                    }
                });
    }

    @Bean
    LettuceClientOptionsBuilderCustomizer noRedisBacklogWhileDisconnected() {
        return options -> options.disconnectedBehavior(ClientOptions.DisconnectedBehavior.REJECT_COMMANDS)
                .requestQueueSize(50_000);
    }
}
