package dev.onrush.queue.room;

import dev.onrush.contract.Caller;
import dev.onrush.platform.edit.Conditions;
import org.springframework.http.HttpHeaders;
import org.springframework.http.ResponseEntity;

/** Answers the read of a room or a show, which is the same for everybody but the key. */
public final class Reads {
    private Reads() {}

    /** The key gets the definition's ETag. Anybody else gets an answer that the gateway may share for a second. */
    public static <T> ResponseEntity<T> answer(T body, Object definition, Caller caller, Conditions conditions) {
        if (caller.hasKey()) {
            conditions.tag(definition);
            return ResponseEntity.ok(body);
        }
        return ResponseEntity.ok()
                .header(HttpHeaders.CACHE_CONTROL, "public, max-age=1")
                .body(body);
    }
}
