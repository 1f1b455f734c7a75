package dev.onrush.notification.like;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;

class TallyTest {

    private static final int USERS = 4;
    static final int FLUSH = 2 * USERS;

    /** A step is a user's like, a user's unlike or a flush. */
    @Property(seed = "1")
    void whoeverLikesAtAFlushIsAnnouncedOnceEver(@ForAll @Size(max = 60) List<@IntRange(max = FLUSH) Integer> steps) {
        Map<Integer, Tally.Row> rows = new HashMap<>();
        Set<Integer> likers = new HashSet<>();
        Set<Integer> likersAtAFlush = new HashSet<>();
        List<Integer> announced = new ArrayList<>();
        var tally = new Tally(0, 0, 0);
        long announcedSerial = 0;

        for (int step : steps) {
            if (step == FLUSH) {
                for (var row : rows.entrySet()) {
                    if (row.getValue().serial() > announcedSerial) {
                        announced.add(row.getKey());
                    }
                }
                likersAtAFlush.addAll(likers);
                announcedSerial = tally.lastSerial();
                tally = new Tally(tally.likes(), tally.lastSerial(), announcedSerial);
            } else {
                int user = step % USERS;
                boolean liked = step < USERS;
                Tally.Row row = tally.apply(rows.get(user), liked);
                rows.compute(user, (_, _) -> row);
                var _ = liked ? likers.add(user) : likers.remove(user);
            }
            assertThat(tally.likes()).isEqualTo(likers.size());
        }

        assertThat(announced).containsExactlyInAnyOrderElementsOf(likersAtAFlush);
    }
}
