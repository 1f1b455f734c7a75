package dev.onrush.queue.booking;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonInclude;
import dev.onrush.contract.Problem;
import dev.onrush.platform.input.Check;
import dev.onrush.queue.pass.Pass;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A booking, as the API and the events show it.
 *
 * @param number orders the lists, and is 0 until the row has been read back
 * @param expiresAt when the hold ends or ended; a confirmed or cancelled booking has none
 * @param total what the seats cost when they were held
 * @param cancelledSeats those that were cancelled while the booking kept others
 */
public record Booking(
        @JsonIgnore long number,
        String id,
        String show,
        @Nullable String showName,
        String user,
        BookingState state,
        List<String> seats,
        Instant createdAt,
        @Nullable Instant expiresAt,
        @Nullable Instant checkedOutAt,
        @Nullable String reference,
        @Nullable Long total,
        @Nullable String currency,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) List<String> cancelledSeats,
        @Nullable Cancellation cancellation,
        @JsonIgnore Origin origin) {
    public static final Problem UNKNOWN = Problem.notFound("No booking has this id.");
    private static final Problem EXPIRED =
            Problem.conflict("hold_expired", "The hold has expired, and its seats may have another owner.");
    private static final Problem CANCELLED = Problem.conflict("cancelled", "The booking was cancelled.");

    /**
     * The request that made a booking.
     *
     * @param fingerprint of what it asked for
     * @param passUse which of the pass's holds this was, from 1
     */
    public record Origin(
            String idempotencyKey,
            String fingerprint,
            @Nullable Pass pass,
            int passUse) {}

    public static Duration checkHoldFor(@Nullable Duration holdFor) {
        return Check.between("holdFor", holdFor, Duration.ofSeconds(1), Duration.ofDays(7));
    }

    /** The seats as their column holds them: one a line, since no seat's name has a control character. */
    String seatLines() {
        return String.join("\n", seats);
    }

    String cancelledSeatLines() {
        return String.join("\n", cancelledSeats);
    }

    /** A hold is over at its deadline, whether or not its row has been changed yet. */
    public Booking asOf(Instant now) {
        return state == BookingState.HELD && !now.isBefore(requireNonNull(expiresAt))
                ? in(BookingState.EXPIRED, expiresAt, null)
                : this;
    }

    /** Throws a 409 if it has expired or is cancelled. */
    public Booking unlessEnded() {
        return switch (state) {
            case HELD, CONFIRMED -> this;
            case EXPIRED -> throw EXPIRED.exception();
            case CANCELLED -> throw CANCELLED.exception();
        };
    }

    Booking confirmed() {
        return state == BookingState.HELD ? in(BookingState.CONFIRMED, null, null) : this;
    }

    /** A booking that has ended stays as it is. */
    Booking cancelled(Cancellation why) {
        return state.takesSeats() ? in(BookingState.CANCELLED, null, why) : this;
    }

    Booking checkedOut(Instant now, Duration holdFor, @Nullable String payment) {
        Instant deadline = Collections.max(List.of(requireNonNull(expiresAt), now.plus(holdFor)));
        return with(state, deadline, cancellation, now, payment, seats, cancelledSeats);
    }

    public Booking withSeats(List<String> kept, List<String> cancelled) {
        return with(state, expiresAt, cancellation, checkedOutAt, reference, kept, cancelled);
    }

    private Booking in(BookingState next, @Nullable Instant deadline, @Nullable Cancellation why) {
        return with(next, deadline, why, checkedOutAt, reference, seats, cancelledSeats);
    }

    /** Takes all that can change in a booking's life. */
    private Booking with(
            BookingState next,
            @Nullable Instant deadline,
            @Nullable Cancellation why,
            @Nullable Instant checkout,
            @Nullable String payment,
            List<String> kept,
            List<String> cancelled) {
        return new Booking(
                number, id, show, showName, user, next, kept, createdAt, deadline, checkout, payment, total, currency,
                cancelled, why, origin);
    }
}
