package dev.onrush.notification.delivery;

import dev.onrush.notification.endpoint.Attempt;
import dev.onrush.notification.settings.NotificationSettings;
import dev.onrush.notification.webhook.Webhook;
import dev.onrush.platform.sql.Bulk;
import dev.onrush.platform.sql.SqlTime;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;

/** The deliveries that are pending. Taking one leases it, so the attempt of a replica that dies is made again. */
@Component
class DeliveryQueue {
    /** Added to the timeout, for recording the outcome. */
    private static final Duration LEASE_MARGIN = Duration.ofSeconds(5);

    @SuppressWarnings("ArrayRecordComponent") // Entries are never compared.
    record Entry(long webhook, String messageId, String type, byte[] body) {}

    @SuppressWarnings("ArrayRecordComponent") // Nor are leases.
    record Lease(long id, String messageId, byte[] body, int failures, Instant until) {}

    record Outcome(Lease lease, Attempt attempt) {}

    private final JdbcClient sql;
    private final Bulk bulk;
    private final Clock clock;
    private final Backoff backoff;
    private final Duration leaseTime;

    DeliveryQueue(JdbcClient sql, Bulk bulk, Clock clock, NotificationSettings settings) {
        this.sql = sql;
        this.bulk = bulk;
        this.clock = clock;
        this.backoff = new Backoff(settings.webhookRetries());
        this.leaseTime = settings.webhookTimeout().plus(LEASE_MARGIN);
    }

    /** An event that a webhook has already is left out. */
    void add(List<Entry> entries) {
        String now = SqlTime.of(clock.instant());
        bulk.write(
                """
                INSERT INTO delivery (webhook, message_id, type, body, state, queued_at, due_at) VALUES (?, ?, ?, ?, 'PENDING', ?, ?)
                ON DUPLICATE KEY UPDATE id = id""", entries, entry -> new Object[] {entry.webhook, entry.messageId, entry.type, entry.body, now, now});
    }

    /** The numbers of those webhooks that have a delivery due. */
    List<Long> due(List<Webhook> webhooks) {
        String now = SqlTime.of(clock.instant());
        return bulk.forEach(
                "SELECT webhook FROM delivery FORCE INDEX (delivery_due) WHERE webhook = ? AND due_at <= ? LIMIT 1",
                webhooks,
                webhook -> List.of(webhook.number(), now),
                (row, _) -> row.getLong(1));
    }

    @Transactional
    List<Lease> take(long webhook, int most) {
        Instant now = clock.instant();
        Instant until = now.plus(leaseTime);
        List<Lease> leases = sql.sql("""
                        SELECT id, message_id, body, failures FROM delivery FORCE INDEX (delivery_due)
                        WHERE webhook = ? AND due_at <= ? ORDER BY due_at LIMIT ? FOR UPDATE SKIP LOCKED""")
                .params(webhook, SqlTime.of(now), most)
                .query((row, _) -> new Lease(row.getLong(1), row.getString(2), row.getBytes(3), row.getInt(4), until))
                .list();
        bulk.write("UPDATE delivery SET due_at = ? WHERE id = ?", leases, lease ->
                new Object[] {SqlTime.of(until), lease.id});
        return leases;
    }

    /** Logs every attempt. It decides the delivery's state only if nobody has taken or resent the delivery since. */
    @Transactional
    void settle(List<Outcome> outcomes) {
        bulk.write(
                "INSERT INTO attempt (delivery, made_at, millis, status, error) VALUES (?, ?, ?, ?, ?)",
                outcomes,
                outcome -> new @Nullable Object[] {
                    outcome.lease.id,
                    SqlTime.of(outcome.attempt.at()),
                    outcome.attempt.millis(),
                    outcome.attempt.status(),
                    outcome.attempt.error()
                });
        Instant now = clock.instant();
        bulk.write(
                "UPDATE delivery FORCE INDEX (PRIMARY) SET state = ?, failures = ?, due_at = ? WHERE id = ? AND due_at = ?",
                outcomes,
                outcome -> {
                    boolean succeeded = outcome.attempt.succeeded();
                    int failures = outcome.lease.failures + (succeeded ? 0 : 1);
                    Instant retry = succeeded
                            ? null
                            : backoff.after(failures).map(now::plus).orElse(null);
                    State state = succeeded ? State.DELIVERED : retry == null ? State.FAILED : State.PENDING;
                    return new @Nullable Object[] {
                        state.name(),
                        failures,
                        SqlTime.ofNullable(retry),
                        outcome.lease.id,
                        SqlTime.of(outcome.lease.until)
                    };
                });
    }

    /** Makes the delivery due now, with all its retries. False if the webhook has no such delivery. */
    boolean resend(Webhook webhook, long id) {
        String now = SqlTime.of(clock.instant());
        return sql.sql(
                                "UPDATE delivery SET state = 'PENDING', failures = 0, queued_at = ?, due_at = ? WHERE id = ? AND webhook = ?")
                        .params(now, now, id, webhook.number())
                        .update()
                > 0;
    }
}
