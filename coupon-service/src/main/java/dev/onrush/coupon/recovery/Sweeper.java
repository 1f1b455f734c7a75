package dev.onrush.coupon.recovery;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.onrush.coupon.campaign.Campaign;
import dev.onrush.coupon.campaign.CampaignState;
import dev.onrush.coupon.campaign.Campaigns;
import dev.onrush.coupon.claimlog.ClaimLog;
import dev.onrush.coupon.gate.EditScripts;
import dev.onrush.coupon.gate.GateStatus;
import dev.onrush.coupon.gate.PendingScripts;
import dev.onrush.coupon.gate.ReadScripts;
import dev.onrush.platform.failure.Outages;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Finishes what a crash or an outage left half done. Every replica sweeps; all that it does is safe to do twice. */
@Component
class Sweeper {
    private static final int PAGE = 500;
    private static final Duration SETTLED_LIFETIME = Duration.ofDays(7);

    /** Longer than a request waits for its own claim. */
    private static final Duration OVERDUE = Duration.ofSeconds(2);

    private final Campaigns campaigns;
    private final Gates gates;
    private final ReadScripts reads;
    private final EditScripts edits;
    private final PendingScripts pending;
    private final ClaimLog claimLog;
    private final Set<String> securing = ConcurrentHashMap.newKeySet();

    Sweeper(
            Campaigns campaigns,
            Gates gates,
            ReadScripts reads,
            EditScripts edits,
            PendingScripts pending,
            ClaimLog claimLog) {
        this.campaigns = campaigns;
        this.gates = gates;
        this.reads = reads;
        this.edits = edits;
        this.pending = pending;
        this.claimLog = claimLog;
    }

    @Scheduled(fixedDelay = 1_000)
    void sweep() {
        for (List<Campaign> page = campaigns.findUnsettled(0, PAGE);
                !page.isEmpty();
                page = campaigns.findUnsettled(page.getLast().number(), PAGE)) {
            var statuses =
                    page.stream().map(campaign -> reads.status(campaign.id())).toList();
            for (int i = 0; i < page.size(); i++) {
                try {
                    sweep(page.get(i), statuses.get(i).join().orElse(null));
                } catch (RuntimeException e) {
                    Outages.report("A sweep", e);
                }
            }
        }
    }

    private void sweep(Campaign campaign, @Nullable GateStatus gate) {
        if (gate == null || gate.epoch() < campaign.epoch()) {
            gates.repair(campaign.id());
        } else if (gate.version() < campaign.version()) {
            edits.edit(campaign).join();
        } else if (gate.pending() > 0) {
            if (securing.add(campaign.id())) {
                secureOverdue(campaign.id());
            }
        } else if (isOver(campaign, gate)) {
            edits.expire(campaign, SETTLED_LIFETIME).join();
            campaigns.settle(campaign.number(), campaign.epoch(), campaign.version());
        }
    }

    /** Goes on in the background, batch after batch, so that a campaign that waits for Kafka holds up no other. */
    private void secureOverdue(String id) {
        pending.takeOverdue(id, OVERDUE)
                .thenCompose(taken -> taken.filter(overdue -> !overdue.grants().isEmpty())
                        .map(overdue -> claimLog.secure(id, overdue.epoch(), overdue.grants()))
                        .orElseGet(() -> completedFuture(false)))
                .whenComplete((secured, failure) -> {
                    if (failure == null && secured) {
                        secureOverdue(id);
                    } else {
                        securing.remove(id);
                    }
                });
    }

    private static boolean isOver(Campaign campaign, GateStatus gate) {
        boolean allStored = gate.remaining() + campaign.issued() == campaign.stock();
        return allStored && (gate.remaining() == 0 || gate.state() == CampaignState.CLOSED);
    }
}
