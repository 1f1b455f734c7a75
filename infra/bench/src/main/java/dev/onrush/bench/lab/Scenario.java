package dev.onrush.bench.lab;

/** A benchmark. Any class under {@code dev.onrush.bench} that implements this is found by itself. */
public interface Scenario {
    String name();

    String summary();

    /** Prints its results, and throws if Onrush gave a wrong one. */
    void run(Lab lab);
}
