package dev.onrush.stack;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;

/**
 * One background process of a home.
 *
 * <p>A pid file is believed only while that process has this part's {@link #marker()} in its command line. After a crash
 * or a reboot the pid may be a stranger's, and a stranger is never signalled.
 */
public abstract class Part {
    private static final Duration START_LIMIT = Duration.ofMinutes(3);
    private static final Duration STOP_LIMIT = Duration.ofSeconds(30);
    private static final int LOG_LINES_SHOWN = 25;

    /** Everything else stays behind, so that no SPRING_* or MYSQL_* variable leads a part to the user's own servers. */
    private static final Set<String> INHERITED = Set.of("PATH", "HOME", "LANG", "LC_ALL", "TMPDIR", "LD_LIBRARY_PATH");

    protected final Home home;
    private final String name;

    protected Part(Home home, String name) {
        this.home = home;
        this.name = name;
    }

    /** Writes the part's files, and returns a command line that holds the marker. */
    protected abstract List<String> prepare();

    public abstract boolean isReady();

    /** What {@link #isReady} waits to have answered. */
    protected String readinessCheck() {
        return "a first request";
    }

    protected Duration startLimit() {
        return START_LIMIT;
    }

    /** Whatever else can be said of a process that does not become ready. */
    protected String diagnose(ProcessHandle process) {
        return "";
    }

    protected Map<String, String> environment() {
        return Map.of();
    }

    /** Differs whenever a running process has to be restarted to follow a change. */
    protected String revision() {
        return "";
    }

    public String name() {
        return name;
    }

    public int port() {
        return home.port(name);
    }

    public Path log() {
        return home.file("logs/" + name + ".log");
    }

    public Optional<ProcessHandle> process() {
        return pidFile().stream()
                .findFirst()
                .filter(pid -> pid.matches("\\d{1,18}"))
                .flatMap(pid -> ProcessHandle.of(Long.parseLong(pid)))
                .filter(process -> process.info().commandLine().orElse("").contains(marker()));
    }

    /** Returns once the part is ready. One that already runs as it should is left alone. */
    public void start() {
        if (process().isPresent() && !pidFile().getLast().equals("revision " + revision())) {
            stop();
        }
        ProcessHandle process = process().orElseGet(this::launch);
        if (!waitUntil(startLimit(), () -> !process.isAlive() || isReady())) {
            String failure = failure("was not ready after %d seconds: port %d did not answer %s"
                            .formatted(startLimit().toSeconds(), port(), readinessCheck()))
                    .getMessage();
            throw new StackException(failure + diagnose(process));
        }
        if (!process.isAlive()) {
            throw failure("failed to start");
        }
    }

    public void stop() {
        process().ifPresent(ProcessHandle::destroy);
        waitUntil(STOP_LIMIT, () -> process().isEmpty() && !isStillClosing());
        kill();
    }

    public void kill() {
        process().ifPresent(ProcessHandle::destroyForcibly);
        if (!waitUntil(STOP_LIMIT, () -> process().isEmpty())) {
            throw failure("did not end");
        }
        waitUntil(Duration.ofSeconds(5), () -> !isStillClosing());
        Home.deleteTree(pidPath());
    }

    /** Suspends the process, as a long pause or a partition would. */
    public void freeze() {
        signal("STOP");
    }

    public void thaw() {
        signal("CONT");
    }

    protected final String marker() {
        String folder = Unchecked.get(() -> home.root().toRealPath().toString());
        return "onrush-%s-%08x".formatted(name, folder.hashCode());
    }

    /** Runs a set-up command to its end. */
    protected final void run(List<String> command) {
        if (Unchecked.get(() -> builder(command).start().waitFor()) != 0) {
            throw failure("could not be set up");
        }
    }

    private ProcessHandle launch() {
        if (!Ports.isFree(port())) {
            throw new StackException(
                    "%s cannot start: another program listens on port %d. %s".formatted(name, port(), portAdvice()));
        }
        // A session of its own keeps the terminal's signals from the process.
        List<String> command =
                new ArrayList<>(List.of(Executables.find("setsid").orElse("nohup")));
        command.addAll(prepare());
        Process process = Unchecked.get(() -> builder(command).start());
        home.write("run/" + name + ".pid", process.pid() + "\nrevision " + revision() + "\n");
        return process.toHandle();
    }

    protected String portAdvice() {
        return "Stop it, or change port." + name + " in the home's state.properties.";
    }

    private ProcessBuilder builder(List<String> command) {
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(home.root().toFile())
                .redirectInput(new File("/dev/null"))
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.appendTo(log().toFile()));
        builder.environment().keySet().retainAll(INHERITED);
        builder.environment().putAll(environment());
        return builder;
    }

    /** A dying process loses its command line before it lets go of its port. */
    private boolean isStillClosing() {
        return !pidFile().isEmpty() && !Ports.isFree(port());
    }

    private void signal(String signal) {
        run(List.of(
                "sh", "-c", "kill -" + signal + " " + process().orElseThrow().pid()));
    }

    private Path pidPath() {
        return home.file("run/" + name + ".pid");
    }

    private List<String> pidFile() {
        return Files.exists(pidPath()) ? Unchecked.get(() -> Files.readAllLines(pidPath())) : List.of();
    }

    final StackException failure(String what) {
        return new StackException(
                "%s %s. The end of %s:%n%s".formatted(name, what, log(), Logs.tail(log(), LOG_LINES_SHOWN)));
    }

    private static boolean waitUntil(Duration limit, BooleanSupplier condition) {
        long deadline = System.nanoTime() + limit.toNanos();
        while (!condition.getAsBoolean()) {
            if (System.nanoTime() - deadline > 0) {
                return false;
            }
            Unchecked.run(() -> Thread.sleep(100));
        }
        return true;
    }
}
