package dev.onrush.stack;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32C;

/** The gateway, or one replica of a service. */
final class App extends JavaProgram {
    private final BuiltJar jar;

    App(Home home, String name, Path jar, Map<String, String> settings) {
        super(home, name, withMetrics(settings, home.port(name + "-metrics")));
        this.jar = new BuiltJar(jar);
    }

    BuiltJar jar() {
        return jar;
    }

    /** Runs an unpacked copy, which a build cannot change under the process. */
    @Override
    protected List<String> program() {
        String folder = "lib/" + name();
        String stamp = folder + "/" + jar.revision();
        if (!Files.exists(home.file(stamp))) {
            Home.deleteTree(home.file(folder));
            run(JavaCommand.of(marker(), jar.unpacking(folder)));
            BuiltJar.fixTimes(home.file(folder));
            home.write(stamp, "");
        }
        String copy = folder + "/" + BuiltJar.UNPACKED;
        Path cache = jar.cache();
        return Files.exists(cache) ? List.of("-XX:AOTCache=" + cache, "-jar", copy) : List.of("-jar", copy);
    }

    @Override
    protected String revision() {
        var checksum = new CRC32C();
        checksum.update((jar.revision() + environment()).getBytes(UTF_8));
        return Long.toHexString(checksum.getValue());
    }

    @Override
    protected String portAdvice() {
        return name().equals("gateway") ? "Set ONRUSH_PORT to a free port." : super.portAdvice();
    }

    private static Map<String, String> withMetrics(Map<String, String> settings, int port) {
        Map<String, String> all = new HashMap<>(settings);
        all.put("ONRUSH_METRICS_PORT", String.valueOf(port));
        return all;
    }
}
