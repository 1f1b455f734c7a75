package dev.onrush.queue.room;

import dev.onrush.contract.Problem;
import dev.onrush.platform.edit.Change;
import dev.onrush.platform.edit.ChangeLog;
import dev.onrush.platform.input.Json;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Reads and writes visitors' standings. They are part of the room's row, so they reach Redis as its rules do. */
@Component
public class Standings {
    private static final int MOST = 10_000;
    private static final Problem TOO_MANY =
            Problem.conflict("limit_reached", "A room can have " + MOST + " standings. Delete one first.");

    public record Entry(String user, Standing standing) {}

    private final Rooms rooms;
    private final JdbcClient sql;
    private final TransactionTemplate transaction;
    private final ChangeLog changes;
    private final RoomDirectory directory;
    private final RoomScripts scripts;

    Standings(
            Rooms rooms,
            JdbcClient sql,
            TransactionTemplate transaction,
            ChangeLog changes,
            RoomDirectory directory,
            RoomScripts scripts) {
        this.rooms = rooms;
        this.sql = sql;
        this.transaction = transaction;
        this.changes = changes;
        this.directory = directory;
        this.scripts = scripts;
    }

    public Optional<Entry> find(String room, String user) {
        return Optional.ofNullable(
                entry(user, Room.existing(rooms.find(room)).standings().get(user)));
    }

    /** Stores the user's standing, or lifts it for null. */
    public void save(String room, String user, @Nullable Standing standing, Change change) {
        transaction.executeWithoutResult(_ -> {
            Standing before = store(Room.existing(rooms.lock(room)), user, standing);
            if (before != standing) {
                changes.add(change, entry(user, before), entry(user, standing));
            }
        });
    }

    /** Lifts the user's standing without an entry in the change log, which would name them. */
    void erase(String room, String user) {
        transaction.executeWithoutResult(_ -> rooms.lock(room).ifPresent(locked -> store(locked, user, null)));
        rooms.find(room).ifPresent(directory::note);
    }

    /** Returns the standing that the user had. */
    private @Nullable Standing store(Room locked, String user, @Nullable Standing standing) {
        Map<String, Standing> all = new LinkedHashMap<>(locked.standings());
        Standing before = all.remove(user);
        if (before == standing) {
            return before;
        }
        if (standing != null) {
            all.put(user, standing);
        }
        if (all.size() > MOST) {
            throw TOO_MANY.exception();
        }
        sql.sql("""
                        UPDATE room SET standings = :standings, version = version + 1, changed_at = UTC_TIMESTAMP(3)
                        WHERE id = :id""").param("standings", Json.text(all)).param("id", locked.id()).update();
        return before;
    }

    /** Once this returns, what was saved holds on every replica. */
    public void enforce(String room) {
        Room saved = Room.existing(rooms.find(room));
        directory.note(saved);
        scripts.publish(saved).join();
    }

    private static @Nullable Entry entry(String user, @Nullable Standing standing) {
        return standing == null ? null : new Entry(user, standing);
    }
}
