package dev.onrush.bench.queue;

import static java.util.Objects.requireNonNull;

import com.zaxxer.hikari.HikariDataSource;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.transaction.support.TransactionTemplate;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** Seats as they are usually kept: a row for each, taken under SELECT … FOR UPDATE. It has no limits, keys or events. */
@RestController
@RequestMapping("/shows/{id}")
class RowLockBaseline {
    record Wish(@Nullable List<String> seats, @Nullable Integer count) {}

    private final JdbcClient sql;
    private final TransactionTemplate transaction;

    RowLockBaseline(JdbcClient sql, TransactionTemplate transaction, HikariDataSource pool) {
        // As in Onrush. The default would add gap locks, on which best available deadlocks.
        pool.setTransactionIsolation("TRANSACTION_READ_COMMITTED");

        this.sql = sql;
        this.transaction = transaction;
        sql.sql("""
        CREATE TABLE IF NOT EXISTS seat (
            show_id VARCHAR(64), seat VARCHAR(64), number INT NOT NULL, owner VARCHAR(128),
            PRIMARY KEY (show_id, seat), KEY best_free (show_id, owner, number))""").update();
    }

    @PutMapping
    void create(@PathVariable String id, @RequestParam int seats) {
        sql.sql("INSERT INTO seat (show_id, seat, number) VALUES :rows")
                .param(
                        "rows",
                        IntStream.range(0, seats)
                                .mapToObj(number -> new Object[] {id, Theatre.seat(number), number})
                                .toList())
                .update();
    }

    @GetMapping("/seats")
    Map<String, Object> map(@PathVariable String id) {
        return Map.of(
                "taken",
                sql.sql("SELECT seat FROM seat WHERE show_id = ? AND owner IS NOT NULL")
                        .param(id)
                        .query()
                        .singleColumn());
    }

    @PostMapping("/bookings")
    ResponseEntity<Map<String, Object>> book(
            @PathVariable String id, @RequestParam String user, @RequestBody Wish wish) {
        return transaction.execute(_ -> {
            List<?> seats = lockFree(id, wish);
            if (seats.size() < (wish.seats == null ? requireNonNull(wish.count) : wish.seats.size())) {
                return ResponseEntity.status(409).body(Map.of("code", "seat_taken"));
            }
            sql.sql("UPDATE seat SET owner = :user WHERE show_id = :id AND seat IN (:seats)")
                    .params(Map.of("user", user, "id", id, "seats", seats))
                    .update();
            return ResponseEntity.status(201).body(Map.of("seats", seats));
        });
    }

    private List<?> lockFree(String id, Wish wish) {
        JdbcClient.StatementSpec query = wish.seats == null
                ? sql.sql(
                                "SELECT seat FROM seat FORCE INDEX (best_free) WHERE show_id = :id AND owner IS NULL ORDER BY number LIMIT :count FOR UPDATE SKIP LOCKED")
                        .param("count", wish.count)
                : sql.sql(
                                "SELECT seat FROM seat FORCE INDEX (PRIMARY) WHERE show_id = :id AND seat IN (:seats) AND owner IS NULL FOR UPDATE")
                        .param("seats", wish.seats);
        return query.param("id", id).query().singleColumn();
    }
}
