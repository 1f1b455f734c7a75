package dev.onrush.bench.load;

import java.net.URI;
import java.time.Duration;
import java.util.List;

/** Loads that send each of their requests exactly once, as fast as the server takes them. */
public final class Bursts {
    private static final int PER_SECOND = 100_000;

    private Bursts() {}

    /** The number of requests must be a multiple of 100. */
    public static Results offer(URI server, List<byte[]> requests) {
        return offer(server, requests, 256);
    }

    public static Results offer(URI server, List<byte[]> requests, int connections) {
        return new Load(
                        PER_SECOND,
                        Duration.ofMillis(requests.size() * 1_000L / PER_SECOND),
                        connections,
                        Duration.ofMinutes(2))
                .offer(server, requests);
    }
}
