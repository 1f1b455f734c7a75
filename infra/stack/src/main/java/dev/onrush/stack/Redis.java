package dev.onrush.stack;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A Redis server with a password and an append-only file. All those of a home share the password. */
public final class Redis extends Part {
    private final String settings;
    private final List<String> flags;

    Redis(Home home) {
        this(home, "redis", "");
    }

    /** The settings are further lines of its configuration file. */
    public Redis(Home home, String name, String settings, String... flags) {
        super(home, name);
        this.settings = settings;
        this.flags = List.of(flags);
    }

    public String url() {
        return "redis://default:%s@127.0.0.1:%d".formatted(password(home), port());
    }

    public Path data() {
        return home.file("data/" + name());
    }

    public static String password(Home home) {
        return home.secret("redis");
    }

    @Override
    protected List<String> prepare() {
        Unchecked.run(() -> Files.createDirectories(data()));
        String configuration = "run/" + marker() + ".conf";
        home.write(configuration, """
                bind 127.0.0.1
                port %d
                requirepass %s
                dir data/%s
                appendonly yes
                save ""
                maxmemory-policy noeviction
                set-proc-title no
                """.formatted(port(), password(home), name()) + settings);
        return Stream.concat(Stream.of(Executables.require("redis-server"), configuration), flags.stream())
                .toList();
    }

    @Override
    public boolean isReady() {
        return Probe.answers(port(), "AUTH " + password(home) + "\r\nPING\r\n", "+OK\r\n+PONG");
    }
}
