package dev.onrush.stack.client;

/** The API gave another answer than the caller counted on. */
public final class UnexpectedAnswerException extends RuntimeException {
    UnexpectedAnswerException(int expected, Answer answer) {
        super("Expected " + expected + " but got " + answer);
    }
}
