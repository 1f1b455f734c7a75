package dev.onrush.stack;

import java.util.Map;

/** The three servers that a service runs on. */
public record Servers(String redisUrl, MySqlAddress mysql, String kafkaServers) {
    /** The standard Spring variables that lead a program to these servers. */
    public Map<String, String> environment(String schema) {
        return Map.of(
                "SPRING_DATA_REDIS_URL", redisUrl,
                "SPRING_DATASOURCE_URL", mysql.jdbcUrl(schema),
                "SPRING_DATASOURCE_USERNAME", mysql.user(),
                "SPRING_DATASOURCE_PASSWORD", mysql.password(),
                "SPRING_KAFKA_BOOTSTRAP_SERVERS", kafkaServers);
    }
}
