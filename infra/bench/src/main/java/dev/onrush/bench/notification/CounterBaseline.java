package dev.onrush.bench.notification;

import org.springframework.data.redis.core.StringRedisTemplate;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** One INCR a request. It knows no user, counts a repeat twice, and stores nothing. */
@RestController
class CounterBaseline {

    private final StringRedisTemplate redis;

    CounterBaseline(StringRedisTemplate redis) {
        this.redis = redis;
    }

    @PutMapping("/v1/likes/{item}")
    @ResponseStatus(HttpStatus.ACCEPTED)
    void like(@PathVariable String item) {
        redis.opsForValue().increment("baseline:likes:" + item);
    }
}
