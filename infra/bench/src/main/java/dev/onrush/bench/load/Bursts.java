package dev.onrush.bench.queue;

import dev.onrush.bench.load.Load;
import dev.onrush.bench.load.Results;
import java.net.URI;
import java.time.Duration;
import java.util.List;

/** Loads that send each of their requests exactly once, as fast as the server takes them. */
final class Bursts {
    private static final int PER_SECOND = 100_000;

    private Bursts() {}

    /** The number of requests must be a multiple of 100. */
    static Results offer(URI server, List<byte[]> requests) {
        return new Load(
                        PER_SECOND,
                        Duration.ofMillis(requests.size() * 1_000L / PER_SECOND),
                        256,
                        Duration.ofMinutes(2))
                .offer(server, requests);
    }
}
