package dev.onrush.bench.queue;

import static org.assertj.core.api.Assertions.assertThat;

import dev.onrush.bench.lab.Medians;
import dev.onrush.bench.lab.Table;
import dev.onrush.bench.load.Bursts;
import dev.onrush.bench.load.Requests;
import dev.onrush.bench.load.Results;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** 20,000 buyers who all ask within 0.2 s, for a show that has fewer places. */
final class Rush {
    private static final int BUYERS = 20_000;
    private static final int SEATS = 1_000;

    private Rush() {}

    static Table table() {
        return new Table(
                "All offered in 0.2 s",
                "Requests/s",
                "Won",
                "Refused",
                "Failed",
                "Dropped",
                "Last win, ms",
                "Last refusal, ms");
    }

    /** Each buyer names one of 1,000 seats. */
    static Results forSeats(Theatre theatre, int round) {
        String show = "sale-" + round;
        theatre.create(show, SEATS);
        return sell(theatre, show, SEATS, round, buyer -> "{\"seats\": [\"" + Theatre.seat(buyer % SEATS) + "\"]}");
    }

    static Results sell(Theatre theatre, String show, int places, int round, IntFunction<String> wish) {
        List<byte[]> requests = new ArrayList<>(
                Requests.prepare(BUYERS, buyer -> theatre.booking(show, "user-" + buyer, wish.apply(buyer))));
        Collections.shuffle(requests, new Random(round));
        Results results = Bursts.offer(theatre.url, requests);
        assertThat(results.count(201)).as("winners").isEqualTo(places).isEqualTo(theatre.sold(show));
        return results;
    }

    /** Prints the median of three sales that follow the warm-up ones, and returns its rate. */
    static double measure(Table table, String name, int warmUps, IntFunction<Results> sale) {
        List<Results> sales = IntStream.range(0, warmUps + 3).mapToObj(sale).toList();
        return show(table, name, Medians.of(sales.subList(warmUps, sales.size()), Results::elapsed));
    }

    /** Prints a sale, and returns its rate. */
    static double show(Table table, String name, Results sale) {
        table.row(
                name,
                sale.perSecond(201, 409),
                sale.count(201),
                sale.count(409),
                sale.failed(201, 409),
                sale.dropped(),
                sale.percentile(100, 201),
                sale.percentile(100, 409));
        return sale.perSecond(201, 409);
    }
}
