package dev.onrush.stack;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.CRC32C;

/** A program's jar as the build left it, and the AOT cache that a {@link Training} has made for it. */
record BuiltJar(Path path) {
    /** The images have the same name and time, so that a cache fits them too. */
    static final String UNPACKED = "app.jar";

    /** The JVM uses a cache only with jars of the size and time that it was made with. */
    private static final FileTime FIXED_TIME = FileTime.fromMillis(0);

    /** Differs whenever the cache has to be made again. */
    String revision() {
        if (!Files.exists(path)) {
            throw new StackException(path + " is not built. Run `./onrush up`.");
        }
        var checksum = new CRC32C();
        for (Path file : List.of(path, JavaCommand.OPTIONS)) {
            checksum.update(Unchecked.get(() -> Files.readAllBytes(file)));
        }
        checksum.update(Runtime.version().toString().getBytes(UTF_8));
        return Long.toHexString(checksum.getValue());
    }

    /** Lies outside the build's folders, so that a program which has not changed keeps it. */
    Path cache() {
        return Checkout.resolve(".aot/" + path.getFileName()).resolve(revision() + ".aot");
    }

    void replaceCache(Path made) {
        Path folder = requireNonNull(cache().getParent());
        Home.deleteTree(folder);
        Unchecked.run(() -> Files.move(
                Files.move(made, Files.createDirectories(folder).resolve("draft")),
                cache(),
                StandardCopyOption.ATOMIC_MOVE));
    }

    /** The JVM's arguments that unpack the jar, since it caches no class of a jar within a jar. */
    List<String> unpacking(String folder) {
        return List.of(
                "-XX:TieredStopAtLevel=1",
                "-Djarmode=tools",
                "-jar",
                path.toString(),
                "extract",
                "--application-filename",
                UNPACKED,
                "--destination",
                folder);
    }

    static void fixTimes(Path unpacked) {
        Unchecked.run(() -> {
            try (Stream<Path> files = Files.walk(unpacked)) {
                for (Path file : files.toList()) {
                    Files.setLastModifiedTime(file, FIXED_TIME);
                }
            }
        });
    }
}
