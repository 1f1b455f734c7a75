package dev.onrush.stack;

/** A failure whose message tells the user what happened and what to do. */
public final class StackException extends RuntimeException {
    public StackException(String message) {
        super(message);
    }
}
