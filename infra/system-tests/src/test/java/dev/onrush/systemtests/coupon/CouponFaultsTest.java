package dev.onrush.systemtests.coupon;

import static org.assertj.core.api.Assertions.assertThat;

import dev.onrush.stack.Stack;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CouponFaultsTest {
    private static final long SEED = 2027;
    private static final Stack stack = Stack.temporary(Map.of("ONRUSH_SERVICES", "coupon"));

    @ParameterizedTest
    @EnumSource
    void everyPromiseOutlives(Fault fault) {
        FaultTrial.Report report = FaultTrial.run(stack, fault, SEED);

        System.out.println(fault + ": " + report);
        assertThat(report.outcomes()).containsKeys("200", "201", "409 sold_out");
    }

    @AfterAll
    static void discardStack() {
        stack.discard();
    }
}
