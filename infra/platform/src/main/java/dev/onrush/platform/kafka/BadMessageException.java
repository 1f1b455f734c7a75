package dev.onrush.platform.kafka;

/** Says that no retry can make a message succeed. Every other failure of a consumer is retried without end. */
public final class BadMessageException extends RuntimeException {
    public BadMessageException(String reason) {
        super(reason);
    }
}
