package dev.onrush.bench.queue;

import static org.assertj.core.api.Assertions.assertThat;

import dev.onrush.bench.lab.Lab;
import dev.onrush.bench.lab.Medians;
import dev.onrush.bench.lab.Scenario;
import dev.onrush.bench.lab.Table;
import dev.onrush.bench.load.Bursts;
import dev.onrush.bench.load.Requests;
import dev.onrush.bench.load.Results;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

final class SeatsScenario implements Scenario {
    private static final int BUYERS = 20_000;
    private static final int SEATS = 1_000;
    private static final int WARM_UP_SALES = 8;
    private static final int SALES = 3;

    @Override
    public String name() {
        return "seats";
    }

    @Override
    public String summary() {
        return "20,000 buyers, who each name one of 1,000 seats";
    }

    @Override
    public void run(Lab lab) {
        Theatre theatre = Theatre.onrush(lab);
        var table = new Table(
                "All offered in 0.2 s",
                "Requests/s",
                "Won",
                "Refused",
                "Failed",
                "Dropped",
                "Last win, ms",
                "Last refusal, ms");
        double onrush = measure(theatre, table);
        double baseline = measure(Theatre.baseline(lab), table);
        System.out.printf(
                "%nEvery seat had one owner in every sale. Onrush is %.2f times as fast.%n", onrush / baseline);
    }

    private static double measure(Theatre theatre, Table table) {
        List<Results> sales = IntStream.range(0, WARM_UP_SALES + SALES)
                .mapToObj(round -> sell(theatre, round))
                .toList();
        Results median = Medians.of(sales.subList(WARM_UP_SALES, sales.size()), Results::elapsed);
        table.row(
                theatre.name,
                median.perSecond(201, 409),
                median.count(201),
                median.count(409),
                median.failed(201, 409),
                median.dropped(),
                median.percentile(100, 201),
                median.percentile(100, 409));
        return median.perSecond(201, 409);
    }

    private static Results sell(Theatre theatre, int round) {
        String show = "sale-" + round;
        theatre.create(show, SEATS);
        List<byte[]> requests = new ArrayList<>(Requests.prepare(
                BUYERS,
                buyer -> theatre.booking(
                        show, "user-" + buyer, "{\"seats\": [\"" + Theatre.seat(buyer % SEATS) + "\"]}")));
        Collections.shuffle(requests, new Random(round));
        Results results = Bursts.offer(theatre.url, requests);
        assertThat(results.count(201)).as("winners").isEqualTo(SEATS).isEqualTo(theatre.sold(show));
        return results;
    }
}
