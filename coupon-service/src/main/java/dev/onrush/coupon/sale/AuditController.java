package dev.onrush.coupon.sale;

import dev.onrush.coupon.campaign.Campaign;
import dev.onrush.coupon.campaign.Campaigns;
import dev.onrush.coupon.gate.GateStatus;
import dev.onrush.coupon.ledger.Ledger;
import dev.onrush.coupon.recovery.Gates;
import dev.onrush.platform.input.Check;
import dev.onrush.platform.web.Access;
import dev.onrush.platform.web.Role;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;

@RestController
class AuditController {
    record Audit(long stock, long remaining, long pending, long stored, boolean balanced) {}

    private final Campaigns campaigns;
    private final Ledger ledger;
    private final Gates gates;

    AuditController(Campaigns campaigns, Ledger ledger, Gates gates) {
        this.campaigns = campaigns;
        this.ledger = ledger;
        this.gates = gates;
    }

    /** Counts the rows themselves, so that it checks the campaign's counter as well as the gate. */
    @GetMapping("/v1/campaigns/{id}/audit")
    @Access(Role.KEY)
    Audit audit(@PathVariable String id) {
        GateStatus gate = gates.readLive(Check.id("id", id), reads -> reads.status(id));
        Campaign campaign = campaigns.require(id);
        long stored = ledger.count(campaign);
        boolean balanced =
                gate.pending() == 0 && campaign.issued() == stored && gate.remaining() + stored == campaign.stock();
        return new Audit(campaign.stock(), gate.remaining(), gate.pending(), stored, balanced);
    }
}
