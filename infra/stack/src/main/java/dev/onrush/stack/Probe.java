package dev.onrush.stack;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;

/** Asks a loopback port whether it is ready, without a client library for each protocol. */
final class Probe {
    private static final int TIMEOUT_MILLIS = 1_000;

    private Probe() {}

    /** Sends the request, and returns the first bytes of the answer, or an empty string if there is none. */
    static String ask(int port, String request, int length) {
        try (var socket = new Socket()) {
            socket.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), port), TIMEOUT_MILLIS);
            socket.setSoTimeout(TIMEOUT_MILLIS);
            socket.getOutputStream().write(request.getBytes(US_ASCII));
            return new String(socket.getInputStream().readNBytes(length), US_ASCII);
        } catch (IOException _) {
            return "";
        }
    }

    static boolean answers(int port, String request, String expected) {
        return ask(port, request, expected.length()).equals(expected);
    }
}
