package dev.onrush.queue.booking;

public enum BookingState {
    HELD,
    CONFIRMED,
    CANCELLED,
    EXPIRED;

    public boolean takesSeats() {
        return this == HELD || this == CONFIRMED;
    }
}
