package dev.onrush.ranking.score;

import dev.onrush.platform.redis.ScriptReply;
import dev.onrush.platform.redis.Scripts;
import dev.onrush.ranking.calendar.Period;
import dev.onrush.ranking.calendar.ShopCalendar;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** How much of the topics the scores are known to hold. The offsets lie beside the scores, and so are lost with them. */
@Component
public class Progress {
    /** How long a replica that dies in a rebuild holds up the next. A living one renews with each batch. */
    private static final Duration LEASE = Duration.ofSeconds(5);

    /** A token names one unbroken life of the scores. It stops working once Redis may have lost a write. */
    public sealed interface State {}

    public record Live(String token) implements State {}

    /** The caller is to replay the topics from these offsets. */
    public record Rebuild(String token, Map<String, Long> from) implements State {}

    /** Another replica is rebuilding. */
    public record Busy() implements State {}

    private final String replica = UUID.randomUUID().toString();
    private final ShopCalendar calendar;
    private final ScoreScript inspect;
    private final ScoreScript advance;

    public Progress(Scripts redis, ShopCalendar calendar) {
        this.calendar = calendar;
        inspect = new ScoreScript(redis, calendar, "inspect.lua");
        advance = new ScoreScript(redis, calendar, "advance.lua");
    }

    /** Checks every period in use. A replica must not call this while it is rebuilding, or it starts over. */
    public State inspect() {
        // A view may be dated a little ahead, and so belong to tomorrow.
        List<Period> periods = calendar.oldestDay()
                .datesUntil(calendar.today().plusDays(2))
                .flatMap(day -> Stream.of(Period.Kind.values()).map(kind -> kind.containing(day)))
                .distinct()
                .toList();
        ScriptReply reply = inspect.run(periods, List.of(replica, UUID.randomUUID(), LEASE.toMillis()))
                .join();
        return switch (reply.text()) {
            case "LIVE" -> new Live(reply.text());
            case "BUSY" -> new Busy();
            default -> {
                String token = reply.text();
                Map<String, Long> offsets = new HashMap<>();
                while (reply.hasMore()) {
                    offsets.put(reply.text(), reply.number());
                }
                yield new Rebuild(token, offsets);
            }
        };
    }

    /** Notes that everything before the offsets is scored. False if the token no longer works. */
    public boolean advance(String token, Map<String, Long> offsets) {
        return advance(token, "KEEP", offsets);
    }

    /** Ends a rebuild. False if the token no longer works. */
    public boolean goLive(String token) {
        return advance(token, "OPEN", Map.of());
    }

    private boolean advance(String token, String action, Map<String, Long> offsets) {
        List<Object> arguments = new ArrayList<>(List.of(token, action, LEASE.toMillis()));
        offsets.forEach((partition, offset) -> arguments.addAll(List.of(partition, offset)));
        return advance.run(List.of(), arguments).join().text().equals("DONE");
    }
}
