package dev.onrush.platform.sql;

import static java.util.Objects.requireNonNull;

import java.sql.PreparedStatement;
import java.time.Instant;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Gatherers;
import java.util.stream.Stream;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.RowMapper;
import org.springframework.jdbc.core.SqlParameter;
import org.springframework.jdbc.core.namedparam.EmptySqlParameterSource;
import org.springframework.jdbc.core.namedparam.MapSqlParameterSource;
import org.springframework.jdbc.core.namedparam.NamedParameterJdbcTemplate;
import org.springframework.jdbc.core.namedparam.NamedParameterUtils;
import org.springframework.jdbc.core.namedparam.ParsedSql;
import org.springframework.stereotype.Component;

/** Statements for many keys at once, since a round trip for each would cost more than the work. */
@Component
public class Bulk {
    /** From 1,000 values on, MariaDB turns a list into a join, which may scan the table. */
    private static final int KEYS_PER_STATEMENT = 500;

    private static final int ROWS_PER_PURGE = 2_000;

    private final JdbcTemplate jdbc;

    private final NamedParameterJdbcTemplate named;

    Bulk(JdbcTemplate jdbc) {
        this.jdbc = jdbc;
        named = new NamedParameterJdbcTemplate(jdbc);
    }

    /** Runs a query in which {@code :keys} stands for the keys. A key of several columns is an {@code Object[]}. */
    public <T> List<T> whereIn(String query, Collection<?> keys, Map<String, ?> otherParameters, RowMapper<T> mapper) {
        return chunks(keys)
                .flatMap(
                        chunk -> named
                                .query(
                                        query,
                                        new MapSqlParameterSource(otherParameters).addValue("keys", chunk),
                                        mapper)
                                .stream())
                .toList();
    }

    /** Runs the query once for each key's {@link Fields}, with its own order and limit. The rows come back in no set order. */
    public <T> List<T> forEach(String query, Collection<?> keys, RowMapper<T> mapper) {
        ParsedSql parsed = NamedParameterUtils.parseSqlStatement(query);
        String single = "(" + NamedParameterUtils.substituteNamedParameters(parsed, null) + ")";
        return chunks(keys)
                .flatMap(chunk -> jdbc
                        .query(
                                String.join(" UNION ALL ", Collections.nCopies(chunk.size(), single)),
                                mapper,
                                chunk.stream()
                                        .flatMap(key -> Stream.of(
                                                NamedParameterUtils.buildValueArray(parsed, new Fields(key), null)))
                                        .toArray())
                        .stream())
                .toList();
    }

    /** Runs the statement for each row's {@link Fields}, in order. The driver joins inserts into one statement. */
    public void write(String statement, Collection<?> rows) {
        if (rows.isEmpty()) {
            return;
        }
        // Spring's own binding would read each field twice, and have the driver throw an exception for each null.
        ParsedSql parsed = NamedParameterUtils.parseSqlStatement(statement);
        List<SqlParameter> parameters =
                NamedParameterUtils.buildSqlParameterList(parsed, EmptySqlParameterSource.INSTANCE);
        jdbc.execute(NamedParameterUtils.substituteNamedParameters(parsed, null), (PreparedStatement prepared) -> {
            for (Object row : rows) {
                var fields = new Fields(row);
                for (int i = 0; i < parameters.size(); i++) {
                    prepared.setObject(
                            i + 1,
                            fields.getValue(requireNonNull(parameters.get(i).getName())));
                }
                prepared.addBatch();
            }
            return prepared.executeBatch();
        });
    }

    public void delete(String table, Collection<?> ids) {
        chunks(ids)
                .forEach(chunk -> named.update("DELETE FROM " + table + " WHERE id IN (:ids)", Map.of("ids", chunk)));
    }

    /** Deletes the rows whose indexed time is before the cut-off, in short transactions. */
    public void purge(String table, String column, Instant cutOff) {
        String statement = "DELETE FROM %1$s WHERE %2$s < :cutOff ORDER BY %2$s LIMIT %3$d"
                .formatted(table, column, ROWS_PER_PURGE);
        int deleted;
        do {
            deleted = named.update(statement, Map.of("cutOff", SqlTime.of(cutOff)));
        } while (deleted == ROWS_PER_PURGE);
    }

    private static Stream<? extends List<?>> chunks(Collection<?> keys) {
        return keys.stream().gather(Gatherers.windowFixed(KEYS_PER_STATEMENT));
    }
}
