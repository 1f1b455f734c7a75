package dev.onrush.queue.door;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.onrush.platform.input.Check;
import dev.onrush.platform.web.Access;
import dev.onrush.platform.web.Page;
import dev.onrush.platform.web.Paging;
import dev.onrush.platform.web.Role;
import dev.onrush.queue.line.BusyRooms;
import dev.onrush.queue.line.RoomScripts;
import dev.onrush.queue.room.Room;
import dev.onrush.queue.room.RoomDirectory;
import dev.onrush.queue.room.Rooms;
import dev.onrush.queue.room.Rules;
import java.util.concurrent.CompletableFuture;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/v1/rooms")
class RoomController {
    record View(String id, @JsonUnwrapped Rules rules, long waiting, long active) {}

    private final Rooms rooms;
    private final RoomDirectory directory;
    private final RoomScripts scripts;
    private final BusyRooms busyRooms;

    RoomController(Rooms rooms, RoomDirectory directory, RoomScripts scripts, BusyRooms busyRooms) {
        this.rooms = rooms;
        this.directory = directory;
        this.scripts = scripts;
        this.busyRooms = busyRooms;
    }

    /** Reading the room back is what takes the edit to Redis, so it holds on every replica once this is answered. */
    @PutMapping("/{id}")
    @Access(Role.KEY)
    ResponseEntity<View> put(@PathVariable String id, @RequestBody Rules rules) {
        Room room = rooms.save(Check.id("id", id), rules);
        return ResponseEntity.status(room.version() == 1 ? 201 : 200)
                .body(view(room).join());
    }

    @GetMapping("/{id}")
    @Access(Role.ANYONE)
    CompletableFuture<View> get(@PathVariable String id) {
        return scripts.census(Check.id("id", id)).thenApply(census -> {
            if (census.waiting() + census.active() > 0) {
                busyRooms.add(id);
            }
            return new View(id, census.rules(), census.waiting(), census.active());
        });
    }

    @GetMapping
    @Access(Role.KEY)
    Page<View> list(Paging paging) {
        return rooms.newestFirst(paging).map(this::view).map(CompletableFuture::join);
    }

    private CompletableFuture<View> view(Room room) {
        directory.note(room);
        return get(room.id());
    }
}
