package dev.onrush.platform.status;

import dev.onrush.platform.web.Access;
import dev.onrush.platform.web.Role;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
class StatusController {
    private final Statuses statuses;

    StatusController(Statuses statuses) {
        this.statuses = statuses;
    }

    @GetMapping("/v1/status/${onrush.service}")
    @Access(Role.KEY)
    Status status() {
        return statuses.current();
    }
}
