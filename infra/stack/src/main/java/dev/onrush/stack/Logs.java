package dev.onrush.stack;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Reads the parts' logs. */
public final class Logs {
    private static final int MOST_BYTES = 1 << 20;

    private Logs() {}

    public static String tail(Path log, int lines) {
        if (!Files.exists(log)) {
            return "";
        }
        return Unchecked.get(() -> {
            try (InputStream in = Files.newInputStream(log)) {
                in.skipNBytes(Math.max(0, Files.size(log) - MOST_BYTES));
                List<String> all = new String(in.readAllBytes(), UTF_8).lines().toList();
                return String.join("\n", all.subList(Math.max(0, all.size() - lines), all.size()));
            }
        });
    }
}
