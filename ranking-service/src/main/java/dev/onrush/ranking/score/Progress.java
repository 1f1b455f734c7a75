package dev.onrush.ranking.score;

import dev.onrush.ranking.calendar.ShopCalendar;
import dev.onrush.redis.ScriptReply;
import dev.onrush.redis.Scripts;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.springframework.stereotype.Component;

/** How much of the topics the scores are known to hold. The offsets lie beside the scores, and so are lost with them. */
@Component
public class Progress {
    /** How long a replica that dies in a rebuild holds up the next. It is renewed with each batch. */
    private static final Duration LEASE = Duration.ofSeconds(5);

    /** An epoch begins with a rebuild of the scores, and ends once it may have missed a write, or the points change. */
    public sealed interface State {}

    public record Live(String epoch) implements State {}

    /** The caller is to replay the topics from these offsets. */
    public record Rebuild(String epoch, Map<String, Long> from) implements State {}

    /** Another replica is rebuilding. */
    public record Busy() implements State {}

    private final String replica = UUID.randomUUID().toString();
    private final ShopCalendar calendar;
    private final Points points;
    private final ScoreScript inspect;
    private final ScoreScript advance;

    public Progress(Scripts redis, ShopCalendar calendar, Points points) {
        this.calendar = calendar;
        this.points = points;
        inspect = new ScoreScript(redis, calendar, "inspect.lua");
        advance = new ScoreScript(redis, calendar, "advance.lua");
    }

    /** Checks every period in use. A replica must not call this while it is rebuilding, or it starts over. */
    public State inspect() {
        ScriptReply reply = inspect.run(
                calendar.periodsInUse(), List.of(replica, UUID.randomUUID(), LEASE.toMillis(), points.json()));
        return switch (reply.text()) {
            case "LIVE" -> new Live(reply.text());
            case "BUSY" -> new Busy();
            default -> {
                String epoch = reply.text();
                Map<String, Long> offsets = new HashMap<>();
                while (reply.hasMore()) {
                    offsets.put(reply.text(), reply.number());
                }
                yield new Rebuild(epoch, offsets);
            }
        };
    }

    /**
     * Notes that everything before the offsets is scored.
     *
     * @param sources what the offsets depend on, as it was before they were read. Other sources than the last time end the
     *     epoch, and the next one replays from the start.
     * @return false if the epoch has ended
     */
    public boolean advance(String epoch, String sources, Map<String, Long> offsets) {
        return advance(epoch, sources, "KEEP", offsets);
    }

    /** Ends a rebuild. False if the epoch has ended. */
    public boolean goLive(String epoch, String sources) {
        return advance(epoch, sources, "OPEN", Map.of());
    }

    private boolean advance(String epoch, String sources, String action, Map<String, Long> offsets) {
        List<Object> arguments = new ArrayList<>(List.of(epoch, sources, action, LEASE.toMillis(), points.json()));
        offsets.forEach((partition, offset) -> arguments.addAll(List.of(partition, offset)));
        return advance.run(List.of(), arguments).text().equals("DONE");
    }
}
