package dev.onrush.ranking.calendar;

import java.time.DayOfWeek;
import java.time.LocalDate;

/** One day, or one week from Monday. */
public record Period(Kind kind, LocalDate start) {
    public enum Kind {
        DAILY,
        WEEKLY;

        public Period containing(LocalDate date) {
            return new Period(this, this == DAILY ? date : date.with(DayOfWeek.MONDAY));
        }
    }

    /** As it stands in Redis and cache keys: {@code weekly:2030-04-29}. */
    @Override
    public String toString() {
        return (kind == Kind.DAILY ? "daily:" : "weekly:") + start;
    }
}
