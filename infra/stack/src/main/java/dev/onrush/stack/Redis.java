package dev.onrush.stack;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A Redis server with a password and an append-only file. */
public final class Redis extends Part {
    Redis(Home home) {
        super(home, "redis");
    }

    public String url() {
        return "redis://default:%s@127.0.0.1:%d".formatted(password(), port());
    }

    public Path data() {
        return home.file("data/redis");
    }

    @Override
    protected List<String> prepare() {
        Unchecked.run(() -> Files.createDirectories(data()));
        String configuration = "run/" + marker() + ".conf";
        home.write(configuration, """
                bind 127.0.0.1
                port %d
                requirepass %s
                dir data/redis
                appendonly yes
                save ""
                maxmemory-policy noeviction
                set-proc-title no
                """.formatted(port(), password()));
        return List.of(Executables.require("redis-server"), configuration);
    }

    @Override
    public boolean isReady() {
        return Probe.answers(port(), "AUTH " + password() + "\r\nPING\r\n", "+OK\r\n+PONG");
    }

    private String password() {
        return home.secret("redis");
    }
}
