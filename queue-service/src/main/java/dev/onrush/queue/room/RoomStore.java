package dev.onrush.queue.room;

import dev.onrush.contract.Problem;
import dev.onrush.platform.edit.Store;
import dev.onrush.platform.input.Json;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Writes the room table. */
@Component
record RoomStore(JdbcClient sql, Rooms rooms) implements Store<RoomRequest, Rules> {

    @Override
    public Class<RoomRequest> requestType() {
        return RoomRequest.class;
    }

    @Override
    public Optional<Rules> lock(String id) {
        return rooms.lock(id).filter(room -> !room.deleted()).map(Room::rules);
    }

    @Override
    public Rules save(String id, @Nullable Rules before, RoomRequest request) {
        Rules rules = request.toRules();
        JdbcClient.StatementSpec write =
                before == null ? sql.sql("""
                        INSERT INTO room (id, rules, archived, version, first_version, changed_at)
                        VALUES (:id, :rules, :archived, :version, :version, UTC_TIMESTAMP(3))""").param("version", removeDeleted(id) + 1) : sql.sql("""
                        UPDATE room SET rules = :rules, archived = :archived, version = version + 1, changed_at = UTC_TIMESTAMP(3)
                        WHERE id = :id""");
        write.params(Map.of("id", id, "rules", Json.text(rules), "archived", rules.archived()))
                .update();
        return rules;
    }

    /** A show that is about to name the room has pinned it, so the room's lock has waited for that show. */
    @Override
    public void delete(String id, Rules before) {
        Optional<String> show = sql.sql("SELECT id FROM seated_show WHERE room_id = :id LIMIT 1")
                .param("id", id)
                .query(String.class)
                .optional();
        if (show.isPresent()) {
            throw Problem.conflict("in_use", "The show " + show.get() + " names this room.")
                    .exception();
        }
        sql.sql("""
                UPDATE room SET deleted = TRUE, standings = NULL, first_version = version + 1, version = version + 1, changed_at = UTC_TIMESTAMP(3)
                WHERE id = :id""").param("id", id).update();
    }

    /** Removes the row of a deleted room with this id, and returns its version, or 0 if there is none. */
    private long removeDeleted(String id) {
        Optional<Room> deleted = rooms.lock(id).filter(Room::deleted);
        deleted.ifPresent(
                _ -> sql.sql("DELETE FROM room WHERE id = :id").param("id", id).update());
        return deleted.map(Room::version).orElse(0L);
    }
}
