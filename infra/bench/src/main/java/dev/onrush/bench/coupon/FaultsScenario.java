package dev.onrush.bench.coupon;

import dev.onrush.bench.lab.Lab;
import dev.onrush.bench.lab.Scenario;
import dev.onrush.bench.lab.Table;
import dev.onrush.stack.Stack;
import dev.onrush.systemtests.coupon.Fault;
import dev.onrush.systemtests.coupon.FaultTrial;
import java.time.Instant;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;

final class FaultsScenario implements Scenario {
    private static final int ROUNDS = Integer.parseInt(System.getenv().getOrDefault("ONRUSH_FAULT_ROUNDS", "3"));

    @Override
    public String name() {
        return "faults";
    }

    @Override
    public String summary() {
        return "every fault of the coupon suite, round after round in a random order";
    }

    @Override
    public void run(Lab lab) {
        Stack stack = lab.start(2, Map.of("ONRUSH_SERVICES", "coupon"));
        long first = Long.parseLong(System.getenv()
                .getOrDefault("ONRUSH_FAULT_SEED", String.valueOf(Instant.now().getEpochSecond())));
        System.out.printf("ONRUSH_FAULT_ROUNDS=%d ONRUSH_FAULT_SEED=%d%n", ROUNDS, first);
        var table = new Table("Fault (every promise checked after each)", "Balanced after ms", "Answers");
        for (long seed = first; seed < first + ROUNDS; seed++) {
            List<Fault> faults = Arrays.asList(Fault.values());
            Collections.shuffle(faults, new Random(seed));
            for (Fault fault : faults) {
                FaultTrial.Report report = FaultTrial.run(stack, fault, seed);
                table.row(
                        fault.name().toLowerCase(Locale.ROOT).replace('_', ' '), report.recovery(), report.outcomes());
            }
        }
    }
}
