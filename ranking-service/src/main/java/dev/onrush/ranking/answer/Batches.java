package dev.onrush.ranking.answer;

import dev.onrush.platform.input.Check;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rule for a request that carries many entries. */
public final class Batches {
    private static final int MOST = 1_000;

    private Batches() {}

    public static <T> List<T> check(String field, @Nullable List<T> entries) {
        List<T> batch = Check.present(field, entries);
        Check.that(batch.size() <= MOST, field, "may have at most " + MOST + " entries");
        int missing = new ArrayList<>(batch).indexOf(null);
        Check.that(missing < 0, field + "[" + missing + "]", "must be one JSON object");
        return List.copyOf(batch);
    }
}
