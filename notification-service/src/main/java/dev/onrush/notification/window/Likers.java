package dev.onrush.notification.window;

import static java.util.Objects.requireNonNull;
import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;

import dev.onrush.notification.inbox.Content;
import dev.onrush.notification.inbox.NewNotification;
import dev.onrush.platform.sql.Bulk;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.springframework.jdbc.core.RowMapper;
import org.springframework.stereotype.Component;

/** Finds who is in each window, without reading the item's earlier likes. An owner's own like is left out. */
@Component
record Likers(Bulk bulk) {
    private static final int MOST_ACTORS = 3;
    /** Looking up this many likes by their serials costs less than the queries that a larger window has to itself. */
    static final int SMALL_WINDOW = 10;

    private static final String UNANNOUNCED = """
            FROM item_like FORCE INDEX (like_order) WHERE item = :item AND serial > :announcedSerial AND user_id <> :owner""";
    private static final RowMapper<Liker> LIKER =
            (row, _) -> new Liker(row.getString("item"), row.getString("user_id"), row.getLong("serial"));

    private record Liker(String item, String user, long serial) {}

    /** What each of these windows has to announce. All have an owner, and one without a liker is left out. */
    List<NewNotification> announce(List<Window> windows) {
        List<Window> large = windows.stream().filter(not(Likers::isSmall)).toList();
        Map<String, List<Liker>> likers = Stream.concat(
                        all(windows.stream().filter(Likers::isSmall).toList()).stream(), first(large).stream())
                .sorted(Comparator.comparingLong(Liker::serial))
                .collect(groupingBy(Liker::item));
        Map<String, Long> counts = count(large.stream()
                .filter(window -> likers.containsKey(window.item()))
                .toList());

        List<NewNotification> notifications = new ArrayList<>();
        for (Window window : windows) {
            String owner = requireNonNull(window.owner());
            List<String> users = likers.getOrDefault(window.item(), List.of()).stream()
                    .map(Liker::user)
                    .filter(not(owner::equals))
                    .toList();
            if (!users.isEmpty()) {
                long count = counts.getOrDefault(window.item(), (long) users.size());
                List<String> actors = users.subList(0, Math.min(MOST_ACTORS, users.size()));
                notifications.add(new NewNotification(
                        owner, null, new Content.Likes(window.item(), window.name(), count, actors)));
            }
        }
        return notifications;
    }

    private static boolean isSmall(Window window) {
        return window.lastSerial() - window.announcedSerial() <= SMALL_WINDOW;
    }

    private List<Liker> all(List<Window> windows) {
        List<Object[]> serials = windows.stream()
                .flatMap(window -> LongStream.rangeClosed(window.announcedSerial() + 1, window.lastSerial())
                        .mapToObj(serial -> new Object[] {window.item(), serial}))
                .toList();
        return bulk.whereIn(
                "SELECT item, user_id, serial FROM item_like FORCE INDEX (like_order) WHERE (item, serial) IN (:keys)",
                serials,
                Map.of(),
                LIKER);
    }

    private List<Liker> first(List<Window> windows) {
        return bulk.forEach(
                "SELECT item, user_id, serial " + UNANNOUNCED + " ORDER BY serial LIMIT " + MOST_ACTORS,
                windows,
                LIKER);
    }

    private Map<String, Long> count(List<Window> windows) {
        return bulk
                .forEach(
                        "SELECT MIN(item) AS item, COUNT(*) AS likers " + UNANNOUNCED,
                        windows,
                        (row, _) -> Map.entry(row.getString("item"), row.getLong("likers")))
                .stream()
                .collect(toMap(Map.Entry::getKey, Map.Entry::getValue));
    }
}
