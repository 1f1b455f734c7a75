package dev.onrush.stack;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PortsTest {
    @Test
    void aPortIsTakenWhileAProgramListensOnIt() throws IOException {
        int port = Ports.pick();
        try (var _ = new ServerSocket(port, 1, InetAddress.getLoopbackAddress())) {
            assertThat(Ports.isFree(port)).isFalse();
        }
        assertThat(Ports.isFree(port)).isTrue();
    }

    @Test
    void aFreePortIsFoundFreeWhileOtherPartsAreLaunched() {
        int port = Ports.pick();
        var launches = CompletableFuture.runAsync(() -> IntStream.range(0, 200)
                .forEach(_ ->
                        Unchecked.run(() -> new ProcessBuilder("true").start().waitFor())));
        int foundTaken = 0;
        while (!launches.isDone()) {
            foundTaken += Ports.isFree(port) ? 0 : 1;
        }
        launches.join();
        assertThat(foundTaken).isZero();
    }

    @Test
    void aNewPartGetsNoPortThatAStoppedOneRemembers(@TempDir Path folder) {
        var home = new Home(folder);
        home.replaceSection(
                "port.",
                IntStream.range(10_000, 16_000)
                        .boxed()
                        .collect(toMap(half -> "stopped-" + half, half -> String.valueOf(2 * half))));

        assertThat(IntStream.range(0, 20).map(number -> home.port("new-" + number)))
                .allSatisfy(port -> assertThat(port).isOdd());
    }
}
