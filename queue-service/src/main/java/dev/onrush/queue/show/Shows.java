package dev.onrush.queue.show;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.onrush.platform.input.Json;
import dev.onrush.platform.web.Page;
import dev.onrush.platform.web.Paging;
import java.time.Duration;
import org.springframework.jdbc.core.RowMapper;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;

/** The show table. A plan can be large, so it is read again only when its version has changed. */
@Component
public class Shows {
    private static final String SELECT = "SELECT number, id, plan, version FROM seated_show ";
    private static final RowMapper<Show> ROW = (row, _) -> {
        Plan plan = Json.TOLERANT.readValue(row.getString(3), Plan.class);
        return new Show(row.getLong(1), row.getString(2), plan, new Layout(plan), row.getLong(4));
    };

    private final Cache<String, Show> parsed = Caffeine.newBuilder()
            .maximumWeight(500_000)
            .weigher((String _, Show show) -> show.layout().rows(null).size())
            .expireAfterAccess(Duration.ofMinutes(10))
            .build();
    private final JdbcClient sql;

    Shows(JdbcClient sql) {
        this.sql = sql;
    }

    public Show require(String id) {
        long version = version(id, "");
        Show show = parsed.getIfPresent(id);
        if (show == null || show.version() != version) {
            show = sql.sql(SELECT + "WHERE id = ?").param(id).query(ROW).single();
            parsed.put(id, show);
        }
        return show;
    }

    /** Creates or replaces, keeps holds out until the transaction ends, and returns the version: 1 if created. */
    @Transactional(propagation = Propagation.MANDATORY)
    public long save(String id, Plan plan) {
        sql.sql("""
                INSERT INTO seated_show (id, plan, version) VALUES (:id, :plan, 1)
                ON DUPLICATE KEY UPDATE plan = :plan, version = version + 1""").param("id", id).param("plan", Json.text(plan)).update();
        return version(id, "");
    }

    /** Whether the show is unchanged. If it is, it stays so until the transaction ends. */
    @Transactional(propagation = Propagation.MANDATORY)
    public boolean pin(Show show) {
        return version(show.id(), " LOCK IN SHARE MODE") == show.version();
    }

    public Page<Show> newestFirst(Paging paging) {
        return paging.page(
                sql.sql(SELECT + "WHERE number < ? ORDER BY number DESC LIMIT ?")
                        .params(paging.before(), paging.rowsToFetch())
                        .query(ROW)
                        .list(),
                Show::number);
    }

    private long version(String id, String lock) {
        return sql.sql("SELECT version FROM seated_show WHERE id = ?" + lock)
                .param(id)
                .query(Long.class)
                .optional()
                .orElseThrow(Show.UNKNOWN::exception);
    }
}
