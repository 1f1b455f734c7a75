package dev.onrush.bench.coupon;

import java.util.Map;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** The Redis gate, then the update and the insert within the request. */
@RestController
class SyncBaseline {
    private final BaselineStore store;

    SyncBaseline(BaselineStore store) {
        this.store = store;
    }

    @PostMapping("/campaigns/{id}/claims")
    ResponseEntity<Map<String, String>> claim(@PathVariable String id, @RequestParam String user) {
        return store.claim(id, user, code -> store.store(id, user, code));
    }
}
