package dev.onrush.queue.room;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.onrush.platform.input.Check;
import dev.onrush.platform.web.Access;
import dev.onrush.platform.web.Filters;
import dev.onrush.platform.web.Page;
import dev.onrush.platform.web.Paging;
import dev.onrush.platform.web.Role;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** A room's standings. They are stored as one value of bounded size, so they are filtered and paged in memory. */
@RestController
class StandingListController {
    record Listed(@JsonIgnore long position, String user, Standing standing) {}

    private final Rooms rooms;

    StandingListController(Rooms rooms) {
        this.rooms = rooms;
    }

    /** Newest first, so that a standing which is lifted between two pages can cause a repeat, but never a gap. */
    @GetMapping("/v1/rooms/{id}/visitors")
    @Access(Role.KEY)
    Page<Listed> list(
            @PathVariable String id,
            @RequestParam(required = false) @Nullable String user,
            @RequestParam(required = false) @Nullable String standing,
            Paging paging) {
        String onlyUser = Filters.user("user", user);
        Standing onlyStanding = Filters.choice("standing", standing, Standing.class);
        Room room = Room.existing(rooms.find(Check.id("id", id)));
        List<Listed> all = new ArrayList<>();
        room.standings().forEach((visitor, value) -> all.add(new Listed(all.size(), visitor, value)));
        return paging.page(
                all.reversed().stream()
                        .filter(each -> each.position < paging.before())
                        .filter(each -> onlyUser == null || onlyUser.equals(each.user))
                        .filter(each -> onlyStanding == null || onlyStanding == each.standing)
                        .toList(),
                Listed::position);
    }
}
