package dev.onrush.bench.queue;

import java.util.Comparator;
import java.util.List;
import java.util.function.Function;

final class Medians {
    private Medians() {}

    static <T, M extends Comparable<M>> T of(List<T> rounds, Function<T, M> measure) {
        return rounds.stream().sorted(Comparator.comparing(measure)).toList().get(rounds.size() / 2);
    }
}
