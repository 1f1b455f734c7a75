package dev.onrush.bench.load;

import static java.util.stream.Collectors.joining;

import dev.onrush.testkit.Receiver;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Request bodies that several scenarios send. Items and views come a hundred at a time, and a row has a hundred seats. */
public final class Bodies {
    private Bodies() {}

    public static String campaign(int stock) {
        return "{\"name\": \"Benchmark\", \"stock\": " + stock + ", \"discount\": {\"percentOff\": 10}}";
    }

    public static String room(boolean paused) {
        return "{\"name\": \"Benchmark\", \"admitPerSecond\": 100, \"maxActive\": 1000, \"abandonAfter\": \"PT1H\", \"paused\": "
                + paused + "}";
    }

    public static String show(int rows) {
        return array(
                "{\"name\": \"Benchmark\", \"holdFor\": \"PT1H\", \"sections\": [{\"name\": \"S\", \"rows\": [%s]}]}",
                0, rows, row -> "{\"name\": \"" + row + "\", \"seats\": 100}");
    }

    public static String webhook(Receiver endpoint, String type) {
        return "{\"url\": \"" + endpoint.url() + "\", \"types\": [\"dev.onrush." + type + "\"]}";
    }

    public static String items(int first) {
        return array(
                "{\"items\": [%s]}",
                first, 100, n -> "{\"id\": \"item-" + n + "\", \"name\": \"Boots\", \"owner\": \"seller\"}");
    }

    public static String views(int first) {
        return array("{\"views\": [%s]}", first, 100, n -> "{\"item\": \"item-" + n + "\", \"user\": \"viewer\"}");
    }

    private static String array(String frame, int first, int count, IntFunction<String> element) {
        return frame.formatted(
                IntStream.range(first, first + count).mapToObj(element).collect(joining(",")));
    }
}
