package dev.onrush.platform.status;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What one replica sees. A figure is missing while the server that knows it is down. */
record Status(
        String service,
        Health redis,
        Health mysql,
        Health kafka,
        List<Lag> consumers,
        @Nullable Long outboxDepth,
        @Nullable Long outboxAgeSeconds,
        @Nullable Long deadLetters) {

    enum Health {
        @JsonProperty("up")
        UP,
        @JsonProperty("down")
        DOWN;

        static Health of(Optional<?> answer) {
            return answer.isPresent() ? UP : DOWN;
        }
    }

    record Lag(String group, String topic, @Nullable Long lag) {}
}
