package dev.onrush.stack.demo;

import dev.onrush.stack.StackException;
import dev.onrush.stack.Unchecked;
import dev.onrush.stack.client.Answer;
import dev.onrush.stack.client.Api;
import java.io.PrintStream;
import java.time.Duration;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;

/** The shoppers of one run, and how they behave: many at once, and asking again when they are told to. */
record Crowd(Api api, String run, PrintStream out) {
    private static final List<String> NAMES = List.of("mina", "joon", "sora", "alex", "hana", "noor", "theo", "yuki");
    private static final Duration PATIENCE = Duration.ofMinutes(2);
    private static final Duration PAUSE = Duration.ofMillis(500);

    /** The id of this run's campaign, room and show. */
    String id() {
        return "demo-" + run;
    }

    List<String> shoppers(int count) {
        return IntStream.range(0, count)
                .mapToObj(n -> "%s%d-%s".formatted(NAMES.get(n % NAMES.size()), n, run))
                .toList();
    }

    void heading(String text) {
        out.printf("%n%s%n", text);
    }

    void say(String text) {
        out.println("  " + text);
    }

    static void check(boolean holds, String claim) {
        if (!holds) {
            throw new StackException("The demo expected that " + claim + ".");
        }
    }

    /** Repeats a request that is pending, limited or unavailable, and returns the first real answer. */
    static Answer decided(Supplier<Answer> request) {
        return patiently(request, answer -> answer.header("Retry-After").isEmpty());
    }

    /** Like {@link #decided}, but a refusal ends the demo. */
    static Answer granted(Supplier<Answer> request) {
        Answer answer = decided(request);
        check(answer.status() < 300, "a request would succeed, but got " + answer);
        return answer;
    }

    static Answer until(Supplier<Answer> request, Predicate<JsonNode> settled) {
        return patiently(() -> granted(request), answer -> settled.test(answer.json()));
    }

    private static Answer patiently(Supplier<Answer> request, Predicate<Answer> settled) {
        long start = System.nanoTime();
        Answer answer = request.get();
        while (!settled.test(answer)) {
            if (System.nanoTime() - start > PATIENCE.toNanos()) {
                throw new StackException("The demo gave up on " + answer);
            }
            Unchecked.run(() -> Thread.sleep(PAUSE));
            answer = request.get();
        }
        return answer;
    }
}
