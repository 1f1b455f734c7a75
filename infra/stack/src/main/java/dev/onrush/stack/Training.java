package dev.onrush.stack;

import static java.util.concurrent.TimeUnit.MINUTES;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Makes each program's AOT cache, which holds its loaded classes and the profiles of its methods. The programs start and warm
 * up once on servers of their own, and each JVM writes its cache as it ends.
 */
public final class Training {
    private static final int LONGEST_ENDING_MINUTES = 5;

    /** Adapters are machine code, which would tie an image to the processor that built it. */
    private static final String OPTIONS = "-XX:AOTCacheOutput=run/%p.aot -XX:-AOTAdapterCaching";

    private Training() {}

    /** For the build of the images. */
    public static void main(String[] arguments) {
        ensure(Checkout.services());
    }

    /** Trains the gateway and those of these services that have no cache, and says so first if there are any. */
    public static synchronized void ensure(List<String> services) {
        List<String> programs = Stream.concat(
                        services.stream().map(service -> service + "-service"), Stream.of("gateway"))
                .filter(program -> !Files.exists(new BuiltJar(Checkout.jar(program)).cache()))
                .toList();
        if (programs.isEmpty()) {
            return;
        }
        System.out.println("Training " + String.join(", ", programs)
                + " to start quickly. A build needs this once, and ONRUSH_TRAIN=false skips it.");

        Stack stack = Stack.temporary(Map.of("ONRUSH_WARM_UP", "true", "ONRUSH_JAVA_OPTIONS", OPTIONS));
        try {
            stack.startServers(_ -> {});
            Unchecked.inParallel(programs, program -> train((App) stack.part(program), stack.home()));
        } finally {
            stack.discard();
        }
    }

    private static void train(App app, Home home) {
        app.start();
        ProcessHandle process = app.process().orElseThrow();
        process.destroy();
        Unchecked.run(() -> process.onExit().get(LONGEST_ENDING_MINUTES, MINUTES));
        Path made = home.file("run/pid" + process.pid() + ".aot");
        if (!Files.exists(made)) {
            throw app.failure("made no AOT cache");
        }
        app.jar().replaceCache(made);
    }
}
