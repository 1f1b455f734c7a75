package dev.onrush.bench.queue;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import org.springframework.data.redis.core.StringRedisTemplate;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** A poll as it is usually written: one ZRANK a request. */
@RestController
class RankBaseline {
    private final StringRedisTemplate redis;

    RankBaseline(StringRedisTemplate redis) {
        this.redis = redis;
    }

    /** Reads the very line that Onrush was measured on. */
    @GetMapping("/rooms/{id}/place")
    Map<String, Object> poll(@PathVariable String id, @RequestParam String user) {
        long position = requireNonNull(redis.opsForZSet().rank("queue:room:{" + id + "}:line", user)) + 1;
        return Map.of("state", "waiting", "position", position, "estimatedWaitSeconds", position / 100);
    }
}
