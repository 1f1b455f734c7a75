package dev.onrush.bench.whole;

import dev.onrush.bench.lab.Medians;
import dev.onrush.stack.client.Answer;
import dev.onrush.stack.client.Client;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.util.StringUtils;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/** Makes one call at a time, and notes for each route how long it took and how many rows MySQL read meanwhile. */
final class Meter {
    private static final int LONGEST_REASON = 400;

    record Sample(Duration time, long rows) {}

    private final SequencedMap<String, List<Sample>> samples = new LinkedHashMap<>();
    private final SequencedMap<String, Integer> failures = new LinkedHashMap<>();
    private final JdbcClient sql;

    Meter(JdbcClient sql) {
        this.sql = sql;
    }

    /**
     * The route is as the OpenAPI file has it, perhaps with a query and a remark, and the values fill its variables in order.
     * Returns the answer's JSON, which is missing if there is none or the call has failed.
     */
    JsonNode call(Client client, String route, String body, Object... values) {
        return call(status -> status / 100 == 2, client, route, body, values);
    }

    JsonNode get(Client client, String path, Object... values) {
        return call(client, "GET " + path, "", values);
    }

    /** For a call that does all its work and then answers 409. */
    void callToBeRefused(Client client, String route, Object... values) {
        call(status -> status == 409, client, route, "", values);
    }

    private JsonNode call(IntPredicate expected, Client client, String route, String body, Object[] values) {
        String[] words = route.replaceAll("\\{\\w+}", "%s").formatted(values).split(" ", 3);
        return time(route, () -> {
                    Answer answer = client.send(words[0], words[1], body);
                    if (!expected.test(answer.status())) {
                        throw new IllegalStateException(answer.toString());
                    }
                    return answer;
                })
                .filter(answer -> answer.header("Content-Type").contains("json")
                        && !answer.body().isEmpty())
                .map(Answer::json)
                .orElse(MissingNode.getInstance());
    }

    /** A call that throws gives no sample. It is counted, and the first of its route is printed. */
    <T> Optional<T> time(String route, Supplier<T> call) {
        List<Sample> ofRoute = samples.computeIfAbsent(route, _ -> new ArrayList<>());
        long rowsBefore = rowsRead();
        long start = System.nanoTime();
        try {
            T result = call.get();
            Duration time = Duration.ofNanos(System.nanoTime() - start);
            ofRoute.add(new Sample(time, rowsRead() - rowsBefore));
            return Optional.of(result);
        } catch (RuntimeException e) {
            if (failures.merge(route, 1, Integer::sum) == 1) {
                System.out.printf("%s failed: %s%n", route, StringUtils.truncate(e.toString(), LONGEST_REASON));
            }
            return Optional.empty();
        }
    }

    /** In the order of their first calls. */
    Set<String> routes() {
        return samples.keySet();
    }

    /** How many calls have failed, for each route that has any. */
    Map<String, Integer> failures() {
        return failures;
    }

    /** The median leaves out the background work that met some of the calls. It is "failed" if none of them succeeded. */
    <M extends Comparable<M>> Object median(String route, Function<Sample, M> measure) {
        List<Sample> all = samples.getOrDefault(route, List.of());
        return all.isEmpty() ? "failed" : measure.apply(Medians.of(all, measure));
    }

    /** By the whole server. MariaDB and MySQL each have their own name for the counter. */
    long rowsRead() {
        return sql.sql("SHOW GLOBAL STATUS WHERE Variable_name IN ('Rows_read', 'Innodb_rows_read')")
                .query((row, _) -> row.getLong(2))
                .list()
                .getFirst();
    }
}
