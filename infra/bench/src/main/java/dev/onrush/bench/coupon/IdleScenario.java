package dev.onrush.bench.coupon;

import dev.onrush.bench.lab.Lab;
import dev.onrush.bench.lab.Scenario;
import java.time.Duration;
import java.util.List;

final class IdleScenario implements Scenario {
    @Override
    public String name() {
        return "idle";
    }

    @Override
    public String summary() {
        return "the first sale after a start and ten idle minutes";
    }

    @Override
    public void run(Lab lab) {
        Shop shop = Shop.onrush(lab, lab.startWhole().api(), 25_000);
        Lab.pause(Duration.ofMinutes(10));
        var sales = new Sales();
        for (String label : List.of("first", "second", "third")) {
            sales.show(shop, label, 5);
        }
    }
}
