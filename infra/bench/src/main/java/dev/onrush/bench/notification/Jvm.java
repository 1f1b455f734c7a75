package dev.onrush.bench.notification;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.onrush.stack.Part;
import dev.onrush.stack.Unchecked;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Looks into a running part with the JDK's own tool. */
record Jvm(Part part) {

    /** Virtual threads too, which the operating system does not see. */
    long threads() {
        return Unchecked.get(() -> {
            Path dump = Files.createTempFile("threads", ".txt");
            jcmd("Thread.dump_to_file", "-overwrite", dump.toString());
            long threads = Files.readAllLines(dump).stream()
                    .filter(line -> line.startsWith("#"))
                    .count();
            Files.delete(dump);
            return threads;
        });
    }

    /** What is left after a full collection. */
    long liveMegabytes() {
        String histogram = jcmd("GC.class_histogram").strip();
        return Long.parseLong(histogram.substring(histogram.lastIndexOf(' ') + 1)) >> 20;
    }

    private String jcmd(String... arguments) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "jcmd").toString(),
                String.valueOf(part.process().orElseThrow().pid())));
        command.addAll(List.of(arguments));
        return Unchecked.get(() ->
                new String(new ProcessBuilder(command).start().getInputStream().readAllBytes(), UTF_8));
    }
}
