package dev.onrush.coupon.campaign;

import dev.onrush.platform.sql.SqlTime;
import jakarta.persistence.AttributeConverter;
import jakarta.persistence.Converter;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Has Hibernate write and read times as {@link SqlTime} does. */
@Converter(autoApply = true)
final class TimeColumns implements AttributeConverter<@Nullable Instant, @Nullable String> {
    @Override
    public @Nullable String convertToDatabaseColumn(@Nullable Instant time) {
        return SqlTime.ofNullable(time);
    }

    @Override
    public @Nullable Instant convertToEntityAttribute(@Nullable String column) {
        return SqlTime.parseNullable(column);
    }
}
