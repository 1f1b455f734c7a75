package dev.onrush.stack;

import static java.util.Objects.requireNonNull;

import java.io.Closeable;
import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.SecureRandom;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The folder that holds one installation's data, logs, ports, secrets and settings. Only its owner can enter it. */
public final class Home {
    private static final String STATE = "state.properties";
    private static final List<String> FOLDERS = List.of("data", "lib", "logs", "run");

    private final Path root;
    private final Properties state = new Properties();

    public Home(Path folder) {
        root = folder.toAbsolutePath().normalize();
        if (exists()) {
            Unchecked.run(() -> state.load(new StringReader(Files.readString(root.resolve(STATE)))));
        }
    }

    public static Home temporary() {
        return new Home(Unchecked.get(() -> Files.createTempDirectory("onrush ")));
    }

    public Path root() {
        return root;
    }

    public boolean exists() {
        return Files.exists(root.resolve(STATE));
    }

    /** A path in the home, whose parent folder exists. */
    public Path file(String path) {
        create();
        Path file = root.resolve(path);
        Unchecked.run(() -> Files.createDirectories(requireNonNull(file.getParent())));
        return file;
    }

    public Path write(String path, String text) {
        return Unchecked.get(() -> {
            Path draft = Files.writeString(file(path + ".new"), text);
            return Files.move(draft, file(path), StandardCopyOption.ATOMIC_MOVE);
        });
    }

    public String secret(String name) {
        return remembered("secret." + name, () -> {
            byte[] random = new byte[32];
            new SecureRandom().nextBytes(random);
            return HexFormat.of().formatHex(random);
        });
    }

    public int port(String name) {
        return Integer.parseInt(remembered(
                "port." + name,
                () -> String.valueOf(Ports.pickOtherThan(section("port.").values()))));
    }

    /** The values stored under a prefix, without the prefix. */
    synchronized SortedMap<String, String> section(String prefix) {
        SortedMap<String, String> values = new TreeMap<>();
        state.stringPropertyNames().stream()
                .filter(key -> key.startsWith(prefix))
                .forEach(key -> values.put(key.substring(prefix.length()), state.getProperty(key)));
        return values;
    }

    synchronized void replaceSection(String prefix, Map<String, String> values) {
        section(prefix).keySet().forEach(key -> state.remove(prefix + key));
        values.forEach((key, value) -> state.setProperty(prefix + key, value));
        save();
    }

    synchronized String remembered(String key, Supplier<String> first) {
        if (!state.containsKey(key)) {
            remember(key, first.get());
        }
        return state.getProperty(key);
    }

    synchronized void remember(String key, String value) {
        state.setProperty(key, value);
        save();
    }

    /** Keeps other commands that change this home waiting until the result is closed. */
    public Closeable lock() throws IOException {
        FileChannel channel = FileChannel.open(file("run/lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        channel.lock();
        return channel;
    }

    /** Deletes what Onrush put here, and the folder itself if that was everything. */
    synchronized void wipe() {
        FOLDERS.forEach(folder -> deleteTree(root.resolve(folder)));
        deleteTree(root.resolve(STATE));
        state.clear();
        root.toFile().delete();
    }

    public static void deleteTree(Path tree) {
        if (Files.exists(tree)) {
            Unchecked.run(() -> {
                try (Stream<Path> paths = Files.walk(tree)) {
                    for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
                        Files.delete(path);
                    }
                }
            });
        }
    }

    private synchronized void create() {
        if (exists()) {
            return;
        }
        // A wipe deletes these folders, so they must never be somebody else's.
        for (String folder : FOLDERS) {
            if (Files.exists(root.resolve(folder))) {
                throw new StackException(
                        root + " is not an Onrush home, yet holds '" + folder + "'. Set ONRUSH_HOME to a new folder.");
            }
        }
        Unchecked.run(() -> {
            Files.setPosixFilePermissions(Files.createDirectories(root), PosixFilePermissions.fromString("rwx------"));
            Files.writeString(root.resolve(STATE), "", StandardOpenOption.CREATE);
        });
    }

    private void save() {
        var text = new StringWriter();
        Unchecked.run(() -> state.store(text, "Ports, secrets and settings of this home"));
        write(STATE, text.toString());
    }
}
