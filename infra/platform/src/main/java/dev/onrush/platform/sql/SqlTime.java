package dev.onrush.platform.sql;

import com.ethlo.time.ITU;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import org.jspecify.annotations.Nullable;

/**
 * Times travel to and from DATETIME(3) columns as UTC text. Connector/J takes MariaDB for MySQL 5.5, and so would drop
 * the milliseconds of any other type.
 */
public final class SqlTime {
    private static final DateTimeFormatter FORMAT =
            DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss.SSS").withZone(ZoneOffset.UTC);

    private SqlTime() {}

    public static String of(Instant time) {
        return FORMAT.format(time);
    }

    public static Instant parse(String column) {
        return ITU.parseDateTime(column + "Z").toInstant();
    }

    public static @Nullable Instant parseNullable(@Nullable String column) {
        return column == null ? null : parse(column);
    }
}
