package dev.onrush.queue.line;

import static java.util.Objects.requireNonNull;

import dev.onrush.contract.Ticket;
import dev.onrush.platform.web.Seals;
import dev.onrush.queue.forecast.Forecast;
import dev.onrush.queue.forecast.Occupancy;
import dev.onrush.queue.room.Rules;
import dev.onrush.redis.ScriptReply;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Turns the reply that visit.lua and place.lua describe into each visitor's result. */
final class PlaceReader {
    private final String room;
    private final @Nullable Seals seals;
    private final ScriptReply reply;
    private final RoomView view;
    private final Rules rules;
    private final PollIntervals intervals;
    private final long now;
    private final long clock;
    private final long epoch;
    private final long length;

    /** Without seals, the places have no tickets. */
    PlaceReader(String room, RoomView known, @Nullable Seals seals, ScriptReply reply) {
        this.room = room;
        this.seals = seals;
        this.reply = reply;
        rules = requireNonNull(known.rules());
        intervals = PollIntervals.of(rules);
        now = reply.number();
        clock = reply.number();
        epoch = reply.number();
        length = reply.number();
        long step = reply.number();
        view = step == known.step()
                ? known
                : new RoomView(known.version(), rules, step, new Forecast(rules, Occupancy.read(reply)));
    }

    RoomView view() {
        return view;
    }

    VisitResult next(Visitor visitor) {
        String kind = reply.text();
        boolean fresh = kind.equals("JOINED");
        String user = visitor.user();
        return switch (fresh ? reply.text() : kind) {
            case "EARLY" -> new VisitResult.Present(early(user, reply.number(), false), fresh);
            case "DRAWN" -> new VisitResult.Present(early(user, reply.number(), true), fresh);
            case "WAITING" -> new VisitResult.Present(waiting(user, reply.number(), reply.number()), fresh);
            case "MISSED" -> new VisitResult.Present(waiting(user, 0, 1), false);
            case "ADMITTED" ->
                new VisitResult.Present(
                        admitted(user, reply.number(), reply.text(), Instant.ofEpochMilli(reply.number())), false);
            case "ADMITTED_WITHOUT_PASS" -> new VisitResult.Present(admitted(user, 0, null, null), false);
            case "CLOSED" -> new VisitResult.Closed(rules);
            case "INELIGIBLE" ->
                new VisitResult.Ineligible(requireNonNull(rules.eligibility().refusalOf(visitor.caller())));
            default -> VisitResult.Missing.valueOf(kind);
        };
    }

    private Place early(String user, long number, boolean drawn) {
        long poll = intervals.early(user, requireNonNull(rules.opensAt()).toEpochMilli() - now, length);
        return new Place(
                Place.State.EARLY,
                null,
                null,
                poll,
                null,
                null,
                ticket(user, number, poll),
                rules.message(),
                ifTrue(rules.paused()),
                rules.opensAt(),
                rules.closesAt(),
                ifTrue(drawn),
                view.version());
    }

    private Place waiting(String user, long number, long position) {
        long wait = requireNonNull(view.forecast()).waitFor(position);
        long poll = intervals.waiting(position, wait);
        return new Place(
                Place.State.WAITING,
                position,
                rules.paused() ? null : wait,
                poll,
                null,
                null,
                ticket(user, number, poll),
                rules.message(),
                ifTrue(rules.paused()),
                null,
                rules.closesAt(),
                null,
                view.version());
    }

    private Place admitted(String user, long number, @Nullable String pass, @Nullable Instant expiry) {
        long poll = intervals.longest();
        return new Place(
                Place.State.ADMITTED,
                null,
                null,
                poll,
                pass,
                expiry,
                ticket(user, number, poll),
                rules.message(),
                null,
                null,
                rules.closesAt(),
                null,
                view.version());
    }

    private @Nullable String ticket(String user, long number, long poll) {
        return seals == null
                ? null
                : new Ticket(room, user, now, (int) poll, new Proof(view.version(), epoch, number, clock).toContent())
                        .seal(seals);
    }

    private static @Nullable Boolean ifTrue(boolean flag) {
        return flag ? true : null;
    }
}
