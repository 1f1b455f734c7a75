package dev.onrush.bench.queue;

import dev.onrush.bench.lab.Lab;
import dev.onrush.bench.lab.Scenario;
import dev.onrush.bench.lab.Table;
import java.util.Map;

final class SeatsScenario implements Scenario {
    private static final int WARM_UP_SALES = 7;

    @Override
    public String name() {
        return "seats";
    }

    @Override
    public String summary() {
        return "20,000 buyers, who each name one of 1,000 seats: the first rush after a start, and a warm one";
    }

    @Override
    public void run(Lab lab) {
        Theatre theatre = Theatre.onrush(
                lab,
                lab.start(1, Map.of("ONRUSH_SERVICES", "queue", "ONRUSH_WARM_UP", "true"))
                        .api());
        Table table = Rush.table();
        double onrush = measure(theatre, table);
        double baseline = measure(Theatre.baseline(lab), table);
        System.out.printf(
                "%nEvery seat had one owner in every sale. Onrush is %.2f times as fast.%n", onrush / baseline);
    }

    private static double measure(Theatre theatre, Table table) {
        Rush.show(table, theatre.name + ", first rush", Rush.forSeats(theatre, 0));
        return Rush.measure(table, theatre.name + ", warm", WARM_UP_SALES, round -> Rush.forSeats(theatre, round + 1));
    }
}
