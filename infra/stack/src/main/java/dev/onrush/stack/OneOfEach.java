package dev.onrush.stack;

import java.util.List;

/** What {@code ./onrush up} runs: one Redis, one MySQL and one broker. */
record OneOfEach(Redis redis, MySql mysql, Kafka kafka) implements Layout {
    OneOfEach(Home home) {
        this(new Redis(home), new MySql(home), new Kafka(home));
    }

    @Override
    public List<Part> parts() {
        return List.of(redis, mysql, kafka);
    }

    @Override
    public Servers servers() {
        return new Servers(redis.url(), mysql.address(), kafka.servers());
    }
}
