package dev.onrush.queue.line;

import dev.onrush.queue.room.Rules;

/**
 * The seconds after which a visitor should poll again.
 *
 * @param pace how many are taken to be admitted in a second, at best
 */
record PollIntervals(long longest, long pace) {
    /** The polls a second that early arrivals may add up to when the room opens. */
    private static final int OPENING_POLLS = 5_000;

    /** The front of a line polls up to 3.6 times the pace in a second, so this bounds what it adds to a long line's polls. */
    private static final int FASTEST_PACE = 1_000;

    static PollIntervals of(Rules rules) {
        return new PollIntervals(
                rules.longestPollSeconds(),
                Math.min(Math.min(rules.admitPerSecond(), rules.maxActive()), FASTEST_PACE));
    }

    /** Asks the visitor back for the opening. A large crowd is spread over the seconds after it. */
    long early(String user, long millisToOpening, long length) {
        long delay = Math.floorMod(user.hashCode(), Math.min(longest, 1 + length / OPENING_POLLS));
        return Math.clamp(Math.ceilDiv(millisToOpening, 1_000) + delay, 1, longest);
    }

    /**
     * Asks the visitor back by the time their turn would come if those inside left at once, however long the estimate is.
     * It cannot foresee that, and a free slot is wasted until its pass is collected.
     */
    long waiting(long position, long waitSeconds) {
        return Math.clamp(Math.min(Math.ceilDiv(position, pace), waitSeconds / 4), 1, longest);
    }
}
