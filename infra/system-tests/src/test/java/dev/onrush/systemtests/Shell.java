package dev.onrush.systemtests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.onrush.stack.Checkout;
import dev.onrush.stack.Ports;
import dev.onrush.stack.Unchecked;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** A user's terminal in the checkout, with a home of its own whose path has a space. */
record Shell(Path home, int port) {
    record Result(int status, String output) {}

    Shell() {
        this(Unchecked.get(() -> Files.createTempDirectory("onrush cli ")), Ports.pick());
    }

    Result run(String script) {
        var builder = new ProcessBuilder("bash", "-euc", script)
                .directory(Checkout.resolve("").toFile())
                .redirectErrorStream(true);
        builder.environment().keySet().removeIf(name -> name.startsWith("ONRUSH_"));
        builder.environment()
                .putAll(Map.of(
                        "ONRUSH_HOME",
                        home.toString(),
                        "ONRUSH_PORT",
                        String.valueOf(port),
                        "ONRUSH_BUILD",
                        "false",
                        "ONRUSH_ENV_FILE",
                        "/dev/null",
                        "ONRUSH_WARM_UP",
                        "false",
                        "ONRUSH_JAVA_OPTIONS",
                        // The second option makes an AOT cache that cannot be used an error.
                        "-XX:TieredStopAtLevel=1 -XX:AOTMode=on",
                        "no_proxy",
                        "127.0.0.1"));
        return Unchecked.get(() -> {
            Process process = builder.start();
            String output = new String(process.getInputStream().readAllBytes(), UTF_8);
            return new Result(process.waitFor(), output);
        });
    }

    String succeed(String script) {
        Result result = run(script);
        assertThat(result.status).as("%s printed %s", script, result.output).isZero();
        return result.output;
    }

    String fail(String script) {
        Result result = run(script);
        assertThat(result.status).as("%s printed %s", script, result.output).isNotZero();
        return result.output;
    }
}
