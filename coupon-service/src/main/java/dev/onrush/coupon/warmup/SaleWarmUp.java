package dev.onrush.coupon.warmup;

import dev.onrush.coupon.claimlog.ClaimBatch;
import dev.onrush.coupon.claimlog.ClaimWriter;
import dev.onrush.coupon.gate.EditScripts;
import dev.onrush.coupon.gate.RebuildScripts;
import dev.onrush.coupon.ledger.Campaign;
import dev.onrush.coupon.ledger.Campaigns;
import dev.onrush.coupon.ledger.Codes;
import dev.onrush.coupon.ledger.Grant;
import dev.onrush.coupon.offer.Discount;
import dev.onrush.coupon.offer.Offer;
import dev.onrush.platform.events.Event;
import dev.onrush.platform.events.EventType;
import dev.onrush.platform.events.Outbox;
import dev.onrush.platform.kafka.Message;
import dev.onrush.platform.warmup.WarmUp;
import dev.onrush.platform.warmup.WarmUpClient;
import dev.onrush.platform.warmup.WarmUpRound;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Gatherers;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** A sale on a gate that no campaign stands behind, and the storing of wins in a transaction that is rolled back. */
@Component
record SaleWarmUp(
        RebuildScripts rebuild,
        EditScripts edits,
        Campaigns campaigns,
        ClaimWriter writer,
        Outbox outbox,
        TransactionTemplate transaction)
        implements WarmUpRound {
    private static final int USERS = 1_800;
    private static final Offer OFFER =
            Offer.plain("Rehearsal", 1_200, new Discount(BigDecimal.TEN, null, null, null, null), Duration.ofDays(1));

    /** For the keys of a replica that is killed in the middle of a round. */
    private static final Duration LEFTOVERS = Duration.ofMinutes(5);

    @Override
    public void play(String id, WarmUpClient client) {
        var campaign = Campaign.draft(0, id, OFFER);
        String claim = "POST /v1/campaigns/" + id + "/claims";
        try {
            rebuild.open(campaign, rebuild.close(id, 0).orElseThrow());
            client.crowd(claim, 1, 201, 202);
            edits.expire(campaign, LEFTOVERS).join();
            client.crowd(claim, USERS, 200, 201, 202, 409);
            client.crowd(claim, 50, 200, 202);
            client.get("/v1/campaigns/" + id);
            client.putInvalid("/v1/campaigns/" + id, """
                    {"name": "Rehearsal", "stock": -1, "discount": {"percentOff": 10}}""");
        } finally {
            edits.expire(campaign, Duration.ZERO).join();
        }
        // A number below zero uses up none of those that go into real codes.
        store(Campaign.draft(ThreadLocalRandom.current().nextLong(Long.MIN_VALUE, 0), id, OFFER));
    }

    @Override
    public int times() {
        return 8;
    }

    /** No winner waits for the writer or the outbox, but compiling them during a sale would slow the winners. */
    private void store(Campaign campaign) {
        List<Grant> grants = Codes.secrets(500).stream()
                .map(secret -> new Grant(secret, secret, Instant.now(), secret))
                .toList();
        transaction.executeWithoutResult(status -> {
            status.setRollbackOnly();
            campaigns.insert(campaign);
            writer.write(grants.stream()
                    .gather(Gatherers.windowFixed(5))
                    .map(some -> Message.json(campaign.id(), new ClaimBatch(campaign.id(), 0L, some)))
                    .toList());
        });
        transaction.executeWithoutResult(_ -> outbox.add(
                WarmUp.SCRAP,
                grants.stream()
                        .map(grant -> Event.of(EventType.COUPON_ISSUED, grant.code(), grant.claimedAt(), grant))
                        .toList()));
    }
}
