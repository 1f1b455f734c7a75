package dev.onrush.queue.room;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.onrush.platform.edit.Conditions;
import dev.onrush.platform.edit.Deletion;
import dev.onrush.platform.edit.Edit;
import dev.onrush.platform.edit.Editor;
import dev.onrush.platform.edit.Saved;
import dev.onrush.platform.input.Check;
import dev.onrush.platform.web.Access;
import dev.onrush.platform.web.Filters;
import dev.onrush.platform.web.Page;
import dev.onrush.platform.web.Paging;
import dev.onrush.platform.web.Role;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestMethod;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/v1/rooms")
class RoomController {
    record RoomAnswer(String id, @JsonUnwrapped Rules rules, long waiting, long active) {}

    private final Editor editor;
    private final RoomStore store;
    private final Rooms rooms;
    private final RoomDirectory directory;
    private final RoomScripts scripts;
    private final BusyRooms busyRooms;

    RoomController(
            Editor editor,
            RoomStore store,
            Rooms rooms,
            RoomDirectory directory,
            RoomScripts scripts,
            BusyRooms busyRooms) {
        this.editor = editor;
        this.store = store;
        this.rooms = rooms;
        this.directory = directory;
        this.scripts = scripts;
        this.busyRooms = busyRooms;
    }

    /** Counting the visitors also takes the edit to Redis, so it holds on every replica once this is answered. */
    @RequestMapping(
            path = "/{id}",
            method = {RequestMethod.PUT, RequestMethod.PATCH})
    @Access(Role.ADMIN)
    ResponseEntity<RoomAnswer> save(Edit edit) {
        Saved<Rules> saved = editor.save(store, edit);
        rooms.find(edit.id()).ifPresent(directory::note);
        RoomAnswer live = count(edit.id()).join();
        return edit.answer(saved, new RoomAnswer(edit.id(), saved.definition(), live.waiting, live.active));
    }

    /** A repeat takes the deletion to Redis too, in case the first call could not. */
    @DeleteMapping("/{id}")
    @Access(Role.ADMIN)
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void delete(Deletion deletion) {
        editor.delete(store, deletion);
        rooms.find(deletion.id()).ifPresent(room -> {
            directory.note(room);
            scripts.publish(room).join();
        });
    }

    @GetMapping("/{id}")
    @Access(Role.ANYONE)
    CompletableFuture<ResponseEntity<RoomAnswer>> get(@PathVariable String id, Conditions conditions) {
        return count(Check.id("id", id)).thenApply(answer -> conditions.answer(answer.rules, answer));
    }

    @GetMapping
    @Access(Role.KEY)
    Page<RoomAnswer> list(
            @RequestParam(required = false) @Nullable String q,
            @RequestParam(defaultValue = "false") boolean archived,
            Paging paging) {
        return rooms.newestFirst(Filters.prefix(q), archived, paging)
                .map(this::countListed)
                .map(CompletableFuture::join);
    }

    /** A room that is deleted while it is being listed has no visitors, and must not fail the list. */
    private CompletableFuture<RoomAnswer> countListed(Room room) {
        directory.note(room);
        return count(room.id())
                .exceptionallyCompose(failure -> Room.isUnknown(failure)
                        ? completedFuture(new RoomAnswer(room.id(), room.rules(), 0, 0))
                        : failedFuture(failure));
    }

    private CompletableFuture<RoomAnswer> count(String id) {
        return scripts.counts(id).thenApply(counts -> {
            if (counts.waiting() + counts.active() > 0) {
                busyRooms.add(id);
            }
            return new RoomAnswer(id, counts.rules(), counts.waiting(), counts.active());
        });
    }
}
