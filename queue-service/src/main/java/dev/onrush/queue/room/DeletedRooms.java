package dev.onrush.queue.room;

import java.util.List;
import java.util.concurrent.TimeUnit;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Removes what was saved of deleted rooms' lines. The deletion cannot, since replicas still write for a moment after it. */
@Component
record DeletedRooms(JdbcClient sql) {
    @Scheduled(fixedDelay = 60, initialDelay = 10, timeUnit = TimeUnit.MINUTES)
    void purge() {
        for (String table : List.of("room_checkpoint", "spent_numbers")) {
            sql.sql("SELECT DISTINCT room_number FROM " + table
                            + " WHERE room_number NOT IN (SELECT number FROM room WHERE NOT deleted)")
                    .query(Long.class)
                    .list()
                    .forEach(room -> sql.sql("DELETE FROM " + table + " WHERE room_number = :room")
                            .param("room", room)
                            .update());
        }
    }
}
