package dev.onrush.queue.booking;

import dev.onrush.platform.sql.SqlTime;
import dev.onrush.queue.line.Pass;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A booking to and from its row. */
final class BookingRows {
    static final String INSERT = """
            INSERT INTO booking (id, show_id, user_id, state, seats, created_at, expires_at,
                idempotency_key, fingerprint, room_id, pass, pass_use)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)""";
    static final String UPDATE =
            "UPDATE booking SET state = ?, expires_at = ?, checked_out_at = ?, reference = ? WHERE number = ?";

    private BookingRows() {}

    static @Nullable Object[] toInsert(Booking booking) {
        Booking.Origin origin = booking.origin();
        Pass pass = origin.pass();
        return new @Nullable Object[] {
            booking.id(),
            booking.show(),
            booking.user(),
            booking.state().name(),
            String.join("\n", booking.seats()),
            SqlTime.of(booking.createdAt()),
            SqlTime.ofNullable(booking.expiresAt()),
            origin.idempotencyKey(),
            origin.fingerprint(),
            pass == null ? null : pass.room(),
            pass == null ? null : pass.id(),
            origin.passUse()
        };
    }

    static @Nullable Object[] toUpdate(Booking booking) {
        return new @Nullable Object[] {
            booking.state().name(),
            SqlTime.ofNullable(booking.expiresAt()),
            SqlTime.ofNullable(booking.checkedOutAt()),
            booking.reference(),
            booking.number()
        };
    }

    static Booking read(ResultSet row, int unused) throws SQLException {
        String pass = row.getString("pass");
        return new Booking(
                row.getLong("number"),
                row.getString("id"),
                row.getString("show_id"),
                row.getString("user_id"),
                BookingState.valueOf(row.getString("state")),
                seats(row),
                SqlTime.parse(row.getString("created_at")),
                SqlTime.parseNullable(row.getString("expires_at")),
                SqlTime.parseNullable(row.getString("checked_out_at")),
                row.getString("reference"),
                new Booking.Origin(
                        row.getString("idempotency_key"),
                        row.getString("fingerprint"),
                        pass == null ? null : new Pass(row.getString("room_id"), pass),
                        row.getInt("pass_use")));
    }

    /** One a line, since no seat's name holds a control character. */
    static List<String> seats(ResultSet row) throws SQLException {
        return List.of(row.getString("seats").split("\n", -1));
    }
}
