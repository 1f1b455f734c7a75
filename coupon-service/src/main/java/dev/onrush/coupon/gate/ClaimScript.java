package dev.onrush.coupon.gate;

import dev.onrush.platform.redis.Scripts;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.springframework.stereotype.Component;

/** Step 1 of a claim: the gate decides, for a batch of users at once. */
@Component
public class ClaimScript {
    /** Keeps the script's longest command well below the 8,000 arguments at which Lua's unpack fails. */
    public static final int LARGEST_BATCH = 500;

    public record Verdicts(long epoch, List<Verdict> each) {}

    private final GateScript script;

    ClaimScript(Scripts redis) {
        script = new GateScript(redis, "claim.lua");
    }

    /** Gives a verdict for each user, or nothing if the gate is not live. A new winner's code ends with their secret. */
    public CompletableFuture<Optional<Verdicts>> claim(String campaign, List<String> users, List<String> secrets) {
        List<String> arguments = new ArrayList<>(users);
        arguments.addAll(secrets);
        return script.ifLive(campaign, arguments, reply -> {
            long epoch = reply.number();
            String offer = reply.text();
            List<Verdict> verdicts = new ArrayList<>(users.size());
            for (String user : users) {
                String standing = reply.text();
                verdicts.add(
                        switch (standing) {
                            case "PENDING", "CONFIRMED" ->
                                Verdict.Winner.read(standing, user, Encodings.offer(offer), reply);
                            default -> Verdict.Refusal.valueOf(standing);
                        });
            }
            return new Verdicts(epoch, verdicts);
        });
    }
}
