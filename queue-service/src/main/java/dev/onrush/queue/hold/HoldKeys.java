package dev.onrush.queue.hold;

/** The Redis keys of seat booking. MySQL keeps every promise without them. */
final class HoldKeys {
    private HoldKeys() {}

    /** A set of users, which expires a day after the last was added. */
    static String buyers(String show) {
        return "queue:show:{" + show + "}:buyers";
    }

    /** A Redisson lock, which expires with its lease. */
    static String seatLock(String show, String seat) {
        return "queue:show:{" + show + "}:seat:" + seat;
    }
}
