package dev.onrush.stack;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;

/** Loopback ports. */
public final class Ports {
    /** Below the range from which the system numbers outgoing connections, so none of those takes a stopped part's port. */
    private static final int FIRST = 20_000;

    private static final int END = 32_000;
    private static final Set<Integer> handedOut = ConcurrentHashMap.newKeySet();

    private Ports() {}

    public static int pick() {
        return ThreadLocalRandom.current()
                .ints(1_000, FIRST, END)
                .filter(port -> isFree(port) && handedOut.add(port))
                .findFirst()
                .orElseThrow(() -> new StackException("No port between " + FIRST + " and " + END + " is free."));
    }

    static boolean isFree(int port) {
        try (var _ = new ServerSocket(port, 1, InetAddress.getLoopbackAddress())) {
            return true;
        } catch (IOException _) {
            return false;
        }
    }
}
