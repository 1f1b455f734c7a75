package dev.onrush.coupon.recovery;

import dev.onrush.contract.Problem;
import dev.onrush.coupon.claimlog.ClaimBatch;
import dev.onrush.coupon.claimlog.ClaimLog;
import dev.onrush.coupon.claimlog.ClaimWriter;
import dev.onrush.coupon.ledger.Campaign;
import dev.onrush.coupon.ledger.Campaigns;
import dev.onrush.coupon.ledger.Grant;
import dev.onrush.coupon.ledger.Issuer;
import dev.onrush.coupon.ledger.Ledger;
import dev.onrush.platform.batch.Rush;
import dev.onrush.platform.kafka.BadMessageException;
import dev.onrush.platform.kafka.Message;
import dev.onrush.platform.kafka.Subscription;
import dev.onrush.redis.failure.Outages;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CompletionException;
import org.springframework.context.annotation.Bean;
import org.springframework.dao.DataIntegrityViolationException;
import org.springframework.stereotype.Component;

/** Hands the log's records to the writer, and stores the wins of a dead letter that an operator replays. */
@Component
record ClaimConsumer(ClaimWriter writer, Campaigns campaigns, Ledger ledger, Issuer issuer, Gates gates, Rush rush) {
    /** How far the writer may fall behind for a rush. It is well within the time that a rebuild waits for it. */
    private static final Duration LONGEST_DELAY = Duration.ofMillis(1_500);

    @Bean
    Subscription claimSubscription() {
        return new Subscription(ClaimLog.WRITER, ClaimLog.TOPIC, messages -> {
            if (messages.getFirst().place() == null) {
                messages.forEach(letter -> replay(letter.read(ClaimBatch.class)));
            } else {
                Duration age = Duration.between(messages.getFirst().time(), Instant.now());
                rush.giveWay(LONGEST_DELAY.minus(age.abs()));
                write(messages);
            }
        });
    }

    /** A bug is passed on as an outage, which is retried. A record that is set aside holds wins that a rebuild would resell. */
    private void write(List<Message> messages) {
        try {
            writer.write(messages);
        } catch (RuntimeException e) {
            if (e instanceof BadMessageException || Outages.isOutage(e)) {
                throw e;
            }
            Outages.report("Storing claims", e);
            throw Problem.unavailable("The writer has failed.").exception();
        }
    }

    /** The letter's gate may be long gone, so its wins are stored within a rebuild, which lets the next gate count them. */
    private void replay(ClaimBatch letter) {
        String id = letter.campaign();
        if (campaigns.find(id).isEmpty()) {
            throw new BadMessageException("No campaign has the id " + id + ".");
        }
        try {
            gates.rebuildWith(id, campaign -> issuer.issue(campaign, letter.grants()));
        } catch (CompletionException e) {
            throw Outages.cause(e, DataIntegrityViolationException.class)
                    .<RuntimeException>map(ClaimWriter::refusal)
                    .orElse(e);
        }
        Campaign campaign = campaigns.require(id);
        for (Grant grant : letter.grants()) {
            if (ledger.find(grant.code()).isEmpty()) {
                throw new BadMessageException(
                        ledger.find(campaign, grant.user()).isPresent()
                                ? "The user of " + grant.code() + " has since won another coupon of campaign " + id
                                        + "."
                                : "The claims exceed the stock of campaign " + id + ". Raise it, and replay again.");
            }
        }
    }
}
