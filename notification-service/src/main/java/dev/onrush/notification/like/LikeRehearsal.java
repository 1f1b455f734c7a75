package dev.onrush.notification.like;

import dev.onrush.platform.warmup.Rehearsal;
import dev.onrush.platform.warmup.Stage;
import org.springframework.stereotype.Component;

@Component
class LikeRehearsal implements Rehearsal {
    @Override
    public void play(String id, Stage stage) {
        stage.crowd("PUT /v1/likes/" + id, 1_900, 202);
        stage.crowd("DELETE /v1/likes/" + id, 100, 202);
        stage.get("/v1/likes/" + id);
    }
}
