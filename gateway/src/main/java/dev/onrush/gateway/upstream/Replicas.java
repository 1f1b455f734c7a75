package dev.onrush.gateway.upstream;

import io.vertx.core.Future;
import io.vertx.core.Vertx;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The replicas of one service, as one event loop sees them. */
final class Replicas {
    private static final long PROBE_EVERY_MILLIS = 500;

    private final List<Replica> replicas;
    private int turn;

    Replicas(Vertx vertx, Clients clients, List<URI> urls, Duration timeout) {
        replicas = urls.stream().map(url -> new Replica(url, clients)).toList();
        vertx.setPeriodic(1, PROBE_EVERY_MILLIS, _ -> replicas.forEach(replica -> replica.tend(timeout)));
    }

    /** The healthy replica with the least to do. If none is known, it asks them first, so one that is back counts at once. */
    Future<Replica> pick() {
        Replica idlest = idlest();
        return idlest != null
                ? Future.succeededFuture(idlest)
                : Future.any(replicas.stream().map(Replica::probe).toList())
                        .map(_ -> Optional.ofNullable(idlest()).orElseThrow());
    }

    private @Nullable Replica idlest() {
        turn = (turn + 1) % replicas.size();
        Replica idlest = null;
        for (int i = 0; i < replicas.size(); i++) {
            Replica replica = replicas.get((turn + i) % replicas.size());
            if (replica.healthy && (idlest == null || replica.inFlight < idlest.inFlight)) {
                idlest = replica;
            }
        }
        return idlest;
    }
}
