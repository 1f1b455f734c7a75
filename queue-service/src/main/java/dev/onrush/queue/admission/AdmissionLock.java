package dev.onrush.queue.admission;

import net.javacrumbs.shedlock.core.LockProvider;
import net.javacrumbs.shedlock.provider.redis.spring.RedisLockProvider;
import net.javacrumbs.shedlock.spring.annotation.EnableSchedulerLock;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.data.redis.connection.RedisConnectionFactory;

/** ShedLock on the service's own Redis connection. After a crash, another replica admits within two seconds. */
@Configuration(proxyBeanMethods = false)
@EnableSchedulerLock(defaultLockAtMostFor = "1900ms", defaultLockAtLeastFor = "500ms")
class AdmissionLock {
    /** The key is {@code queue:lock:admission}. A safe update keeps a late holder from freeing its successor's lock. */
    @Bean
    LockProvider lockProvider(RedisConnectionFactory redis) {
        return new RedisLockProvider.Builder(redis)
                .keyPrefix("queue")
                .environment("lock")
                .safeUpdate(true)
                .build();
    }
}
