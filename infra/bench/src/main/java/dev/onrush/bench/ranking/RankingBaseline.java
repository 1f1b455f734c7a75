package dev.onrush.bench.ranking;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonRawValue;
import java.io.Serializable;
import java.time.Duration;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.springframework.cache.annotation.Cacheable;
import org.springframework.cache.annotation.EnableCaching;
import org.springframework.context.annotation.Bean;
import org.springframework.data.redis.cache.RedisCacheConfiguration;
import org.springframework.data.redis.cache.RedisCacheManager;
import org.springframework.data.redis.connection.RedisConnectionFactory;
import org.springframework.data.redis.core.StringRedisTemplate;
import org.springframework.data.redis.core.ZSetOperations;
import org.springframework.http.HttpStatus;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** A list behind Spring's stock Redis cache, and one ZINCRBY a view. */
@RestController
@EnableCaching
class RankingBaseline {
    static final String SCORES = "baseline:scores";

    record Row(
            int rank,
            String id,
            String name,
            long score,
            @JsonRawValue String attributes) implements Serializable {}

    private final ZSetOperations<String, String> scores;
    private final JdbcClient sql;

    RankingBaseline(StringRedisTemplate redis, JdbcClient sql) {
        this.scores = redis.opsForZSet();
        this.sql = sql;
    }

    @Bean
    static RedisCacheManager cacheManager(RedisConnectionFactory redis) {
        return RedisCacheManager.builder(redis)
                .cacheDefaults(RedisCacheConfiguration.defaultCacheConfig().entryTtl(Duration.ofSeconds(60)))
                .build();
    }

    @GetMapping(Catalogue.LIST)
    @Cacheable("baseline")
    List<Row> list(@RequestParam(defaultValue = "10") int limit) {
        Map<String, Long> head = new LinkedHashMap<>();
        requireNonNull(scores.rangeWithScores(SCORES, 0, limit - 1))
                .forEach(entry -> head.put(
                        requireNonNull(entry.getValue()),
                        -requireNonNull(entry.getScore()).longValue()));
        List<String> ids = List.copyOf(head.keySet());
        return sql
                .sql("SELECT id, name, attributes FROM onrush_ranking.item WHERE id IN (:ids)")
                .param("ids", ids)
                .query((row, _) -> new Row(
                        ids.indexOf(row.getString(1)) + 1,
                        row.getString(1),
                        row.getString(2),
                        head.getOrDefault(row.getString(1), 0L),
                        row.getString(3)))
                .list()
                .stream()
                .sorted(Comparator.comparingInt(Row::rank))
                .toList();
    }

    @PostMapping("/v1/items/{id}/views")
    @ResponseStatus(HttpStatus.ACCEPTED)
    void view(@PathVariable String id) {
        scores.incrementScore(SCORES, id, -1);
    }
}
