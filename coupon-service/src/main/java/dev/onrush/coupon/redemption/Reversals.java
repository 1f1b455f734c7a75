package dev.onrush.coupon.redemption;

import dev.onrush.platform.sql.SqlTime;
import java.time.Instant;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The orders that were refunded. A late repeat of their redemption must not spend the coupon again. */
@Component
class Reversals {
    private final JdbcClient sql;

    Reversals(JdbcClient sql) {
        this.sql = sql;
    }

    boolean contains(String code, String order) {
        return sql.sql("SELECT COUNT(*) FROM reversal WHERE code = ? AND order_id = ?")
                        .params(code, order)
                        .query(Long.class)
                        .single()
                > 0;
    }

    void add(String code, String order, Instant time) {
        sql.sql("INSERT INTO reversal (code, order_id, reversed_at) VALUES (?, ?, ?)")
                .params(code, order, SqlTime.of(time))
                .update();
    }
}
