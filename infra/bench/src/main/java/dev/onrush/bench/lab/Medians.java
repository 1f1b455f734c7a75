package dev.onrush.bench.lab;

import java.util.Comparator;
import java.util.List;
import java.util.function.Function;

public final class Medians {
    private Medians() {}

    public static <T, M extends Comparable<M>> T of(List<T> rounds, Function<T, M> measure) {
        return rounds.stream().sorted(Comparator.comparing(measure)).toList().get(rounds.size() / 2);
    }
}
