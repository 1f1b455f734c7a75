package dev.onrush.gateway.upstream;

import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpClient;
import io.vertx.core.http.HttpResponseExpectation;
import io.vertx.core.http.RequestOptions;
import java.net.URI;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The replicas of one service, their health and their load, as one event loop sees them. */
final class Replicas {
    private static final long PROBE_EVERY_MILLIS = 500;
    private static final long PROBE_TIMEOUT_MILLIS = 2_000;

    static final class Replica {
        final RequestOptions address;
        boolean healthy;
        int inFlight;
        private Future<?> probe = Future.succeededFuture();

        private Replica(URI url) {
            address = new RequestOptions().setHost(url.getHost()).setPort(url.getPort());
        }
    }

    private final List<Replica> replicas;
    private final HttpClient prober;
    private int turn;

    Replicas(Vertx vertx, HttpClient prober, List<URI> urls) {
        this.prober = prober;
        replicas = urls.stream().map(Replica::new).toList();
        vertx.setPeriodic(1, PROBE_EVERY_MILLIS, _ -> replicas.forEach(this::probe));
    }

    /** The healthy replica with the least to do. If none is known, it asks them first, so one that is back counts at once. */
    Future<Replica> pick() {
        Replica idlest = idlest();
        return idlest != null
                ? Future.succeededFuture(idlest)
                : Future.any(replicas.stream().map(this::probe).toList())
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

    private Future<?> probe(Replica replica) {
        if (replica.probe.isComplete()) {
            replica.probe = prober.request(new RequestOptions(replica.address)
                            .setURI("/readyz")
                            .setTimeout(PROBE_TIMEOUT_MILLIS))
                    .compose(request -> request.send().expecting(HttpResponseExpectation.SC_OK))
                    .andThen(answer -> replica.healthy = answer.succeeded());
        }
        return replica.probe;
    }
}
