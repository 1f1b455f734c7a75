package dev.onrush.coupon.recovery;

import dev.onrush.coupon.campaign.Campaign;
import dev.onrush.coupon.campaign.Campaigns;
import dev.onrush.coupon.campaign.Offer;
import dev.onrush.coupon.claimlog.ClaimLog;
import dev.onrush.coupon.gate.RebuildScripts;
import dev.onrush.coupon.ledger.Ledger;
import java.time.Duration;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Builds a gate from MySQL. The order of the steps is what keeps every confirmed win; docs/coupons.md gives the reasons. */
@Component
class Rebuild {
    private static final Logger log = LoggerFactory.getLogger(Rebuild.class);
    private static final Duration LONGEST_DRAIN = Duration.ofMinutes(1);

    private final Campaigns campaigns;
    private final Ledger ledger;
    private final RebuildScripts gate;
    private final ClaimLog claimLog;
    private final TransactionTemplate transaction;

    Rebuild(
            Campaigns campaigns,
            Ledger ledger,
            RebuildScripts gate,
            ClaimLog claimLog,
            TransactionTemplate transaction) {
        this.campaigns = campaigns;
        this.ledger = ledger;
        this.gate = gate;
        this.claimLog = claimLog;
        this.transaction = transaction;
    }

    /**
     * Makes one attempt, and returns the campaign as the new epoch began, or nothing if another rebuild got in the way.
     *
     * @param restock an offer to adopt, unless its stock is below what is issued. Without one, a live gate is left alone.
     */
    Optional<Campaign> run(String id, @Nullable Offer restock) {
        long epoch = campaigns.require(id).epoch();
        return gate.close(id, restock == null ? epoch : Long.MAX_VALUE)
                .filter(token -> drain(id, epoch, token))
                .flatMap(token -> startNextEpoch(id, epoch, restock).map(campaign -> reopen(campaign, token)));
    }

    /** Waits until MySQL has all that was confirmed before the close. In epoch 0 no gate has ever been open. */
    private boolean drain(String id, long epoch, String token) {
        if (epoch == 0) {
            return true;
        }
        BooleanSupplier written = claimLog.mark(id, epoch);
        for (var patience = new Patience(LONGEST_DRAIN); gate.holds(id, token); patience.pause()) {
            if (written.getAsBoolean()) {
                return true;
            }
        }
        return false;
    }

    private Optional<Campaign> startNextEpoch(String id, long epoch, @Nullable Offer restock) {
        return transaction.execute(_ -> campaigns
                .lock(id)
                .filter(campaign -> campaign.epoch() == epoch)
                .map(campaign -> {
                    campaign.startNextEpoch();
                    if (restock != null && restock.stock() >= campaign.issued()) {
                        campaign.edit(restock);
                    }
                    return campaign;
                }));
    }

    private Campaign reopen(Campaign campaign, String token) {
        if (ledger.pagesOf(campaign).allMatch(page -> gate.load(campaign.id(), token, page))
                && gate.open(campaign, token)) {
            log.info(
                    "Opened the gate of {} in epoch {} with {} winners",
                    campaign.id(),
                    campaign.epoch(),
                    campaign.issued());
        }
        return campaign;
    }
}
