package dev.onrush.platform.input;

import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.temporal.ChronoUnit;
import java.util.function.Function;
import java.util.function.Predicate;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.DatabindException;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.module.SimpleModule;

/** The API's times, durations and whole numbers in JSON. Times and durations are kept to the millisecond. */
final class Values extends SimpleModule {
    private static final Instant LATEST = Instant.parse("9000-01-01T00:00:00Z");

    Values() {
        read(
                Instant.class,
                JsonToken::isScalarValue,
                Values::time,
                "must be an RFC 3339 time with an offset, from 1970 to 8999, such as 2030-05-01T09:00:00+09:00");
        read(
                Duration.class,
                JsonToken::isScalarValue,
                Values::duration,
                "must be an ISO 8601 duration in weeks, days or less, such as P30D or PT15M (months and years vary in length)");
        read(
                Long.class,
                JsonToken::isNumeric,
                text -> new BigDecimal(text).longValueExact(),
                "must be a whole number, without quotes");
        addSerializer(Duration.class, new ValueSerializer<>() {
            @Override
            public void serialize(Duration duration, JsonGenerator json, SerializationContext context) {
                json.writeString(format(duration));
            }
        });
    }

    /** Whole days come back as people write them: {@code P30D}, not {@code PT720H}. */
    static String format(Duration duration) {
        long days = duration.toDays();
        return days > 0 && duration.equals(Duration.ofDays(days)) ? "P" + days + "D" : duration.toString();
    }

    private static Instant time(String text) {
        Instant time = OffsetDateTime.parse(text.replace(' ', 'T')).toInstant();
        if (time.isBefore(Instant.EPOCH) || !time.isBefore(LATEST)) {
            throw new DateTimeException("out of range");
        }
        return time.truncatedTo(ChronoUnit.MILLIS);
    }

    private static Duration duration(String text) {
        return text.matches("(?i)P\\d+W")
                ? Duration.ofDays(Long.parseLong(text, 1, text.length() - 1, 10))
                        .multipliedBy(7)
                : Duration.parse(text).truncatedTo(ChronoUnit.MILLIS);
    }

    private <T> void read(Class<T> type, Predicate<JsonToken> shape, Function<String, T> parse, String rule) {
        addDeserializer(type, new ValueDeserializer<T>() {
            @Override
            public T deserialize(JsonParser json, DeserializationContext context) {
                try {
                    if (shape.test(json.currentToken())) {
                        return parse.apply(json.getString().strip());
                    }
                } catch (DateTimeException | ArithmeticException | NumberFormatException _) {
                    // The rule below says more than the parser's message would.
                }
                throw new BrokenRule(json, rule);
            }
        });
    }

    /** Jackson adds the path of the field on the way up. */
    static final class BrokenRule extends DatabindException {
        BrokenRule(JsonParser json, String rule) {
            super(json, rule);
        }
    }
}
