package dev.onrush.ranking.activity;

import dev.onrush.platform.warmup.Rehearsal;
import dev.onrush.platform.warmup.Stage;
import org.springframework.stereotype.Component;

@Component
class ViewRehearsal implements Rehearsal {
    @Override
    public void play(String id, Stage stage) {
        stage.crowd("POST /v1/items/" + id + "/views", 2_000, 202);
        stage.get("/v1/dead-letters/ranking?limit=1");
    }
}
