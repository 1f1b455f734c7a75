package dev.onrush.coupon.campaign;

import dev.onrush.contract.Caller;
import dev.onrush.coupon.gate.GateStatus;
import dev.onrush.coupon.gate.ReadScripts;
import dev.onrush.coupon.ledger.Campaign;
import dev.onrush.coupon.ledger.Campaigns;
import dev.onrush.coupon.offer.CampaignState;
import dev.onrush.coupon.offer.Discount;
import dev.onrush.coupon.offer.Offer;
import dev.onrush.coupon.recovery.Gates;
import dev.onrush.platform.edit.Conditions;
import dev.onrush.platform.edit.Deletion;
import dev.onrush.platform.edit.Edit;
import dev.onrush.platform.edit.Saved;
import dev.onrush.platform.eligibility.Audience;
import dev.onrush.platform.input.Attributes;
import dev.onrush.platform.input.Check;
import dev.onrush.platform.web.Access;
import dev.onrush.platform.web.Filters;
import dev.onrush.platform.web.Page;
import dev.onrush.platform.web.Paging;
import dev.onrush.platform.web.Role;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestMethod;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/v1/campaigns")
class CampaignController {
    /** A campaign as the API shows it. */
    record View(
            String id,
            String name,
            long stock,
            Discount discount,
            @Nullable Instant opensAt,
            @Nullable Instant closesAt,
            @Nullable Duration validFor,
            @Nullable Instant validUntil,
            @Nullable Attributes attributes,
            boolean paused,
            boolean suspended,
            boolean archived,
            @Nullable String room,
            Audience access,
            @Nullable Map<String, List<String>> requires,
            long remaining,
            CampaignState state) {
        View(String id, Offer offer, long remaining, Instant now) {
            this(
                    id,
                    offer.name(),
                    offer.stock(),
                    offer.discount(),
                    offer.opensAt(),
                    offer.closesAt(),
                    offer.validFor(),
                    offer.validUntil(),
                    offer.attributes(),
                    offer.paused(),
                    offer.suspended() != null,
                    offer.archived() != null,
                    offer.room(),
                    offer.eligibility().access(),
                    offer.requires(),
                    remaining,
                    offer.state(remaining, now));
        }

        View(String id, GateStatus gate) {
            this(id, gate.offer(), gate.remaining(), gate.now());
        }
    }

    private final CampaignEditor editor;
    private final Campaigns campaigns;
    private final Gates gates;
    private final ReadScripts reads;
    private final Clock clock;

    CampaignController(CampaignEditor editor, Campaigns campaigns, Gates gates, ReadScripts reads, Clock clock) {
        this.editor = editor;
        this.campaigns = campaigns;
        this.gates = gates;
        this.reads = reads;
        this.clock = clock;
    }

    @RequestMapping(
            path = "/{id}",
            method = {RequestMethod.PUT, RequestMethod.PATCH})
    @Access(Role.ADMIN)
    ResponseEntity<View> save(Edit edit) {
        boolean created = editor.save(edit);
        GateStatus status = statusOf(edit.id());
        return edit.answer(new Saved<>(status.offer(), created), new View(edit.id(), status));
    }

    @DeleteMapping("/{id}")
    @Access(Role.ADMIN)
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void delete(Deletion deletion) {
        editor.delete(deletion);
    }

    /** Everybody who waits for the sale is looking at this, and all but a key get the same answer. */
    @GetMapping("/{id}")
    @Access(Role.ANYONE)
    ResponseEntity<View> get(@PathVariable String id, Conditions conditions, Caller caller) {
        GateStatus status = statusOf(Check.id("id", id));
        if (!status.offer().eligibility().isVisibleTo(caller)) {
            throw Campaigns.UNKNOWN.exception();
        }
        return conditions.answer(status.offer(), new View(id, status));
    }

    @GetMapping
    @Access(Role.KEY)
    Page<View> list(
            @RequestParam(required = false) @Nullable String q,
            @RequestParam(required = false) @Nullable String room,
            @RequestParam(defaultValue = "false") boolean archived,
            Paging paging) {
        return campaigns
                .newestFirst(Filters.prefix(q), Filters.id("room", room), archived, paging)
                .map(this::viewOf)
                .map(CompletableFuture::join);
    }

    /** From Redis alone. */
    private GateStatus statusOf(String id) {
        return gates.readLive(id, gate -> gate.status(id));
    }

    /** Listing old campaigns must not rebuild their gates, so a campaign without one is shown as MySQL has it. */
    private CompletableFuture<View> viewOf(Campaign campaign) {
        long unstored = campaign.units() - campaign.issued();
        return reads.status(campaign.id())
                .exceptionally(_ -> Optional.empty())
                .thenApply(gate -> gate.map(live -> new View(campaign.id(), live))
                        .orElseGet(() -> new View(campaign.id(), campaign.offer(), unstored, clock.instant())));
    }
}
