package dev.onrush.bench.lab;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.onrush.stack.Checkout;
import dev.onrush.stack.JavaProgram;
import dev.onrush.stack.Part;
import dev.onrush.stack.Stack;
import dev.onrush.stack.Training;
import dev.onrush.stack.Unchecked;
import dev.onrush.testkit.Stores;
import java.net.URI;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A temporary stack, and the baselines that share its servers. */
public final class Lab implements AutoCloseable {
    /** Undoes the trade that jvm.options makes for Onrush's warm-up, which a baseline does not have. */
    private static final String STOCK_COMPILER =
            "-XX:MaxInlineLevel=15 -XX:FreqInlineSize=325 -XX:InlineSmallCode=2500 -XX:+UseTypeSpeculation";

    private final List<Part> baselines = new CopyOnWriteArrayList<>();
    private @Nullable Stack stack;

    /** Starts Onrush with these variables, which should at least name ONRUSH_SERVICES. It warms up only if they say so. */
    public Stack start(int replicas, Map<String, String> variables) {
        close();
        Map<String, String> all = new HashMap<>(variables);
        all.putIfAbsent("ONRUSH_JAVA_OPTIONS", System.getenv().getOrDefault("ONRUSH_JAVA_OPTIONS", ""));
        Stack started = Stack.temporary(all);
        stack = started;

        started.up(replicas, _ -> {});
        return started;
    }

    /** Starts all of Onrush as {@code ./onrush up} does, with its warm-up, and prints how long that took. */
    public Stack startWhole() {
        Training.ensure(Checkout.services());
        Duration time = time(() -> start(1, Map.of("ONRUSH_WARM_UP", "true")));
        new Table("Start", "Ready after s").row("All of Onrush", time.toMillis() / 1e3);
        return requireNonNull(stack);
    }

    /** Leaves only the servers running, so that Onrush's background work costs a baseline nothing. */
    public void stopOnrush() {
        requireNonNull(stack).parts().stream()
                .filter(JavaProgram.class::isInstance)
                .forEach(Part::kill);
    }

    /** Starts Spring MVC controllers in a JVM like Onrush's own, with the schema {@code baseline}, in place of any earlier ones. */
    public URI startBaseline(Class<?>... controllers) {
        stopBaselines();
        Stack running = requireNonNull(stack);
        Map<String, String> settings = new HashMap<>(running.servers().environment("baseline"));
        settings.put("ONRUSH_JAVA_OPTIONS", STOCK_COMPILER);
        Part baseline = new JavaProgram(running.home(), "baseline", settings) {
            @Override
            protected List<String> program() {
                return Stream.concat(
                                Stream.of("-cp", System.getProperty("java.class.path"), Baseline.class.getName()),
                                Stream.of(controllers).map(Class::getName))
                        .toList();
            }
        };
        baselines.add(baseline);
        baseline.start();
        // By its handle, since at shutdown the home with the pid file may already be gone.
        Runtime.getRuntime().addShutdownHook(new Thread(baseline.process().orElseThrow()::destroyForcibly));
        return URI.create("http://127.0.0.1:" + baseline.port());
    }

    public Stores stores() {
        return new Stores(requireNonNull(stack).servers());
    }

    /** The memory that a part has in RAM now. */
    public static long residentMegabytes(Part part) {
        return Unchecked.get(() -> {
            Process ps = new ProcessBuilder(
                            "ps",
                            "-o",
                            "rss=",
                            "-p",
                            String.valueOf(part.process().orElseThrow().pid()))
                    .start();
            return Long.parseLong(new String(ps.getInputStream().readAllBytes(), UTF_8).strip()) / 1_024;
        });
    }

    public static void pause(Duration time) {
        Unchecked.run(() -> Thread.sleep(time));
    }

    public static Duration time(Runnable work) {
        long start = System.nanoTime();
        work.run();
        return Duration.ofNanos(System.nanoTime() - start);
    }

    @Override
    public void close() {
        stopBaselines();
        if (stack != null) {
            stack.discard();
        }
    }

    private void stopBaselines() {
        baselines.forEach(Part::kill);
        baselines.clear();
    }
}
