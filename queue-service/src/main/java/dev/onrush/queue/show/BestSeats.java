package dev.onrush.queue.show;

import java.util.BitSet;
import java.util.List;

/** Chooses the best available seats. */
public final class BestSeats {
    private BestSeats() {}

    /**
     * The first seats side by side in the best row that has enough of them; failing that, the best single seats;
     * failing that, none. A row fills from its lowest number, which leaves the longest runs for later parties.
     */
    public static BitSet choose(List<Layout.Row> rows, BitSet taken, int count) {
        var singles = new BitSet();
        int missing = count;
        int free = -1;
        for (Layout.Row row : rows) {
            // Carried from row to row, so that a full house is crossed once and not once a row.
            free = free >= row.first() ? free : taken.nextClearBit(row.first());
            while (free < row.end()) {
                int end = free + 1;
                while (end < row.end() && end - free < count && !taken.get(end)) {
                    end++;
                }
                if (end - free == count) {
                    var together = new BitSet();
                    together.set(free, end);
                    return together;
                }
                int used = Math.min(missing, end - free);
                singles.set(free, free + used);
                missing -= used;
                free = taken.nextClearBit(end);
            }
        }
        return missing == 0 ? singles : new BitSet();
    }
}
