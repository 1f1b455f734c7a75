package dev.onrush.queue.show;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.onrush.contract.Caller;
import dev.onrush.platform.edit.Change;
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
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestMethod;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/v1/shows")
class ShowController {
    /** How old a seat map may be. Replicas and caches have dropped a deleted show by then. */
    private static final Duration LONGEST_CACHED = Duration.ofSeconds(2);
    /** For how long a request cancels bookings before it leaves the rest to the background. */
    private static final Duration LONGEST_CALL_OFF = Duration.ofSeconds(5);

    record ShowAnswer(
            String id, @JsonUnwrapped Plan plan, @Nullable Instant cancelledAt) {
        static ShowAnswer of(Show show) {
            return new ShowAnswer(show.id(), show.plan(), show.cancelledAt());
        }
    }

    private final Editor editor;
    private final ShowStore store;
    private final Shows shows;
    private final CallOffs callOffs;
    private final ApplicationEventPublisher listeners;

    ShowController(
            Editor editor, ShowStore store, Shows shows, CallOffs callOffs, ApplicationEventPublisher listeners) {
        this.editor = editor;
        this.store = store;
        this.shows = shows;
        this.callOffs = callOffs;
        this.listeners = listeners;
    }

    @RequestMapping(
            path = "/{id}",
            method = {RequestMethod.PUT, RequestMethod.PATCH})
    @Access(Role.ADMIN)
    ResponseEntity<ShowAnswer> save(Edit edit) {
        Saved<Plan> saved = editor.save(store, edit);
        listeners.publishEvent(new ShowEdited(edit.id()));
        Instant cancelledAt = saved.created()
                ? null
                : shows.find(edit.id()).map(Show::cancelledAt).orElse(null);
        return edit.answer(saved, new ShowAnswer(edit.id(), saved.definition(), cancelledAt));
    }

    /** Waits out the caches, so that nothing of this show appears in the next one with its id. */
    @DeleteMapping("/{id}")
    @Access(Role.ADMIN)
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void delete(Deletion deletion) throws InterruptedException {
        editor.delete(store, deletion);
        listeners.publishEvent(new ShowEdited(deletion.id()));
        Thread.sleep(LONGEST_CACHED);
        listeners.publishEvent(new ShowDeleted(deletion.id()));
    }

    @PostMapping("/{id}/cancel")
    @Access(Role.ADMIN)
    ResponseEntity<ShowAnswer> cancel(@PathVariable String id, Conditions conditions, Change change) {
        callOffs.begin(Check.id("id", id), conditions, change);
        listeners.publishEvent(new ShowEdited(id));
        Show show = shows.require(id);
        boolean done = callOffs.workOn(id, LONGEST_CALL_OFF);
        conditions.tag(show.plan());
        return ResponseEntity.status(done ? HttpStatus.OK : HttpStatus.ACCEPTED).body(ShowAnswer.of(show));
    }

    @GetMapping("/{id}")
    @Access(Role.ANYONE)
    ResponseEntity<ShowAnswer> get(@PathVariable String id, Caller caller, Conditions conditions) {
        Show show = shows.require(Check.id("id", id));
        show.demandVisibleTo(caller);
        return conditions.answer(show.plan(), ShowAnswer.of(show));
    }

    @GetMapping
    @Access(Role.KEY)
    Page<ShowAnswer> list(
            @RequestParam(defaultValue = "false") boolean archived,
            @RequestParam(required = false) @Nullable String q,
            @RequestParam(required = false) @Nullable String room,
            Paging paging) {
        return shows.newestFirst(new Shows.Filter(archived, Filters.prefix(q), Filters.id("room", room)), paging)
                .map(ShowAnswer::of);
    }
}
