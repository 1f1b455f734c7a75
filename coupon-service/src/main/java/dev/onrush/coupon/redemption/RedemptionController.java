package dev.onrush.coupon.redemption;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.onrush.contract.Caller;
import dev.onrush.coupon.ledger.Coupon;
import dev.onrush.coupon.ledger.CouponRow;
import dev.onrush.coupon.ledger.CouponState;
import dev.onrush.coupon.ledger.OrderUse;
import dev.onrush.coupon.offer.Discount;
import dev.onrush.coupon.offer.Money;
import dev.onrush.coupon.wallet.CouponFinder;
import dev.onrush.platform.input.Check;
import dev.onrush.platform.web.Access;
import dev.onrush.platform.web.Role;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.PatchMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/v1/coupons/{code}")
class RedemptionController {
    @JsonIgnoreProperties({"amountOff", "total", "state", "heldUntil"})
    record Request(Long amount, String currency, @Nullable Duration holdFor) {
        Request {
            if (holdFor != null) {
                Check.between("holdFor", holdFor, Duration.ofSeconds(1), Duration.ofDays(30));
            }
        }
    }

    record Amendment(Long amount) {
        Amendment {
            Check.between("amount", amount, 0, Check.LARGEST);
        }
    }

    record QuoteRequest(Long amount, String currency) {}

    record Quote(long amountOff, long total) {
        static Quote of(Discount discount, Money price) {
            long off = discount.off(price.amount());
            return new Quote(off, price.amount() - off);
        }
    }

    record Redemption(
            @JsonUnwrapped Quote quote,
            CouponState state,
            @Nullable Instant heldUntil) {
        Redemption(CouponFinder.Found coupon, OrderUse use) {
            this(Quote.of(coupon.campaign().offer().discount(), use.price()), use.state(), use.heldUntil());
        }
    }

    private final CouponFinder finder;
    private final Redemptions redemptions;
    private final Amendments amendments;
    private final Clock clock;

    RedemptionController(CouponFinder finder, Redemptions redemptions, Amendments amendments, Clock clock) {
        this.finder = finder;
        this.redemptions = redemptions;
        this.amendments = amendments;
        this.clock = clock;
    }

    /** Answers as a redemption by a new order would. */
    @PostMapping("/quote")
    @Access(value = Role.USER, onlyReads = true)
    Quote quote(@PathVariable String code, @RequestBody QuoteRequest request, Caller caller) {
        var price = Money.requested(request.amount(), request.currency());
        CouponFinder.Found found = finder.require(code, caller);
        Coupon coupon = found.at(clock.instant());
        Optional<Refusal> refusal = Refusal.ofNewOrder(found.campaign().offer(), coupon, price);
        if (refusal.isPresent()) {
            throw refusal.get().exception();
        }
        return Quote.of(coupon.discount(), price);
    }

    @PutMapping("/redemptions/{order}")
    @Access(Role.KEY_FOR_USER)
    ResponseEntity<Redemption> spend(
            @PathVariable String code,
            @PathVariable String order,
            @RequestBody Request request,
            @RequestHeader(name = "onrush-received", required = false) @Nullable Long receivedMillis,
            Caller caller) {
        // The gateway's time also covers a wait in the socket of a replica that hangs.
        Instant received = receivedMillis == null ? clock.instant() : Instant.ofEpochMilli(receivedMillis);
        Check.id("order", order);
        var price = Money.requested(request.amount(), request.currency());
        CouponFinder.Found coupon = finder.require(code, caller);
        return switch (redemptions.spend(coupon, order, price, request.holdFor(), received)) {
            case Refusal refusal -> throw refusal.exception();
            case Redemptions.Accepted(CouponRow row, boolean fresh) ->
                ResponseEntity.status(fresh ? HttpStatus.CREATED : HttpStatus.OK)
                        .body(new Redemption(coupon, requireNonNull(row.use())));
        };
    }

    @PatchMapping("/redemptions/{order}")
    @Access(Role.KEY)
    Redemption amend(
            @PathVariable String code, @PathVariable String order, @RequestBody Amendment request, Caller caller) {
        Check.id("order", order);
        CouponFinder.Found coupon = finder.require(code, caller);
        return new Redemption(coupon, amendments.amend(coupon, order, request.amount()));
    }

    @DeleteMapping("/redemptions/{order}")
    @Access(Role.KEY)
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void undo(
            @PathVariable String code,
            @PathVariable String order,
            @RequestParam(defaultValue = "false") boolean onlyHold) {
        Check.id("order", order);
        redemptions.undo(finder.require(code), order, onlyHold);
    }
}
