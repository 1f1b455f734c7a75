package dev.onrush.stack;

import static java.util.stream.Collectors.joining;

import dev.onrush.stack.client.Api;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** All the parts of one home: three servers, the replicas of each service, and the gateway. */
public final class Stack {
    private static final int MOST_REPLICAS = 16;

    private final Home home;
    private final Layout layout;
    private final Settings settings;
    private final Function<String, Path> jars;

    public Stack(Home home) {
        this(home, new OneOfEach(home), Checkout::jar);
    }

    private Stack(Home home, Layout layout, Function<String, Path> jars) {
        this.jars = jars;
        this.home = home;
        this.layout = layout;
        this.settings = new Settings(home);
    }

    /** A stack in a new home on free ports, which is killed and wiped when this JVM ends. It warms up only if told to. */
    public static Stack temporary(Map<String, String> variables) {
        Home home = Home.temporary();
        return temporary(home, new OneOfEach(home), variables);
    }

    /** The same on other servers, which {@link #part} finds by name. */
    public static Stack temporary(Home home, Layout layout, Map<String, String> variables) {
        Stack stack = new Stack(home, layout, Checkout::jar);
        Map<String, String> environment = new HashMap<>(variables);
        environment.putIfAbsent("ONRUSH_WARM_UP", "false");
        // A short life does not repay the optimising compiler.
        environment.putIfAbsent("ONRUSH_JAVA_OPTIONS", "-XX:TieredStopAtLevel=1");
        environment.put("ONRUSH_PORT", String.valueOf(Ports.pick()));
        stack.settings.adopt(environment);
        Runtime.getRuntime().addShutdownHook(new Thread(stack::discard));
        return stack;
    }

    /** The same home and servers, with each program's jar taken from elsewhere than the checkout's build. */
    public Stack withJars(Function<String, Path> jarOfProgram) {
        return new Stack(home, layout, jarOfProgram);
    }

    public Home home() {
        return home;
    }

    public Settings settings() {
        return settings;
    }

    public Redis redis() {
        return new Redis(home);
    }

    public MySql mysql() {
        return new MySql(home);
    }

    public Kafka kafka() {
        return new Kafka(home);
    }

    public Servers servers() {
        return layout.servers();
    }

    public URI url() {
        String bind = settings.forGateway().getOrDefault("SERVER_ADDRESS", "");
        String host = bind.equals("0.0.0.0") || bind.equals("::") ? "127.0.0.1" : bind;
        return Unchecked.get(() -> new URI("http", null, host, home.port("gateway"), null, null, null));
    }

    public Api api() {
        return new Api(url(), settings.apiKey(), settings.tokens());
    }

    public List<Part> parts() {
        return Stream.concat(layout.parts().stream(), apps().stream()).toList();
    }

    public Part part(String name) {
        List<Part> parts = parts();
        return parts.stream()
                .filter(part -> part.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new StackException("No part is named '%s'. The parts are: %s."
                        .formatted(name, parts.stream().map(Part::name).collect(joining(", ")))));
    }

    public void startServers(Consumer<Part> whenReady) {
        start(layout.parts(), whenReady);
    }

    /** Starts what is not running, restarts what has changed, and stops surplus replicas. */
    public void up(int replicas, Consumer<Part> whenReady) {
        if (replicas < 1 || replicas > MOST_REPLICAS) {
            throw new StackException("--replicas must be from 1 to " + MOST_REPLICAS + ".");
        }
        if (settings.trains()) {
            Training.ensure(settings.services());
        }
        List<Part> before = replicas(Checkout.services(), settings.replicas());
        List<String> wanted =
                replicas(settings.services(), replicas).stream().map(Part::name).toList();
        Unchecked.inParallel(
                before.stream().filter(part -> !wanted.contains(part.name())).toList(), Part::stop);
        settings.replicas(replicas);
        startServers(whenReady);
        start(apps(), whenReady);
    }

    public void down() {
        Unchecked.inParallel(apps(), Part::stop);
        Unchecked.inParallel(layout.parts(), Part::stop);
    }

    /** Kills every part and deletes the data. */
    public void discard() {
        if (home.exists()) {
            Unchecked.inParallel(parts(), Part::kill);
            home.wipe();
        }
    }

    private static void start(List<Part> parts, Consumer<Part> whenReady) {
        Unchecked.inParallel(parts, part -> {
            part.start();
            whenReady.accept(part);
        });
    }

    private List<Part> apps() {
        Map<String, String> environment = settings.forGateway();
        for (String service : settings.services()) {
            environment.put(
                    "ONRUSH_UPSTREAMS_" + service.toUpperCase(Locale.ROOT),
                    IntStream.rangeClosed(1, settings.replicas())
                            .mapToObj(number -> "http://127.0.0.1:" + home.port(replicaName(service, number)))
                            .collect(joining(",")));
        }
        List<Part> apps = replicas(settings.services(), settings.replicas());
        apps.add(new App(home, "gateway", jars.apply("gateway"), environment));
        return apps;
    }

    private List<Part> replicas(List<String> services, int count) {
        List<Part> replicas = new ArrayList<>();
        for (String service : services) {
            Map<String, String> environment = settings.forService(service);
            environment.putAll(layout.environment("onrush_" + service));
            for (int number = 1; number <= count; number++) {
                replicas.add(
                        new App(home, replicaName(service, number), jars.apply(service + "-service"), environment));
            }
        }
        return replicas;
    }

    private static String replicaName(String service, int number) {
        return service + "-service" + (number == 1 ? "" : "-" + number);
    }
}
