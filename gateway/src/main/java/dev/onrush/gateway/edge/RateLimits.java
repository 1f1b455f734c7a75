package dev.onrush.gateway.edge;

import dev.onrush.platform.contract.Caller;
import inet.ipaddr.IPAddress;
import inet.ipaddr.IPAddressString;
import io.vertx.core.http.HttpServerRequest;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** Limits each user, and each address that has no user. The API key alone is not limited. */
@Component
public class RateLimits {
    private final Buckets users;
    private final Buckets addresses;
    private final List<IPAddress> trustedProxies;

    RateLimits(EdgeSettings settings) {
        users = new Buckets(settings.rateLimit(), settings.rateBurst(), System::nanoTime);
        addresses = new Buckets(settings.rateLimit(), settings.rateBurst(), System::nanoTime);
        trustedProxies = settings.trustedProxies().stream()
                .map(range -> parse(range)
                        .orElseThrow(() -> new IllegalArgumentException(
                                "ONRUSH_TRUSTED_PROXIES takes addresses and CIDR ranges, not '" + range + "'.")))
                .map(range -> range.isPrefixed() ? range.toPrefixBlock() : range)
                .toList();
    }

    public boolean admit(Caller caller, HttpServerRequest request) {
        if (caller.user() != null) {
            return users.take(caller.user());
        }
        return caller.hasKey()
                || addresses.take(client(
                        request.remoteAddress().hostAddress(), request.headers().getAll("x-forwarded-for")));
    }

    public void forgetIdleCallers() {
        users.forgetFull();
        addresses.forgetFull();
    }

    /** Walks back through the trusted proxies. What stands before the first stranger is that stranger's own word. */
    String client(String peer, List<String> forwardedFor) {
        IPAddress client = parse(peer).orElseThrow();
        for (String hop : List.of(String.join(",", forwardedFor).split(",", -1)).reversed()) {
            IPAddress nearer = client;
            if (trustedProxies.stream().noneMatch(range -> range.contains(nearer))) {
                break;
            }
            Optional<IPAddress> further =
                    parse(hop.strip().replaceFirst("^\\[(.*)](:\\d+)?$|^([\\d.]+):\\d+$", "$1$3"));
            if (further.isEmpty()) {
                break;
            }
            client = further.get();
        }
        // One IPv6 customer has a whole /64 to choose from.
        return (client.isIPv6() ? client.toPrefixBlock(64) : client).toCanonicalString();
    }

    private static Optional<IPAddress> parse(String text) {
        return Optional.of(text.strip())
                .filter(address -> !address.isEmpty())
                .map(address -> new IPAddressString(address).getAddress())
                .map(address -> address.isIPv4Convertible() ? address.toIPv4() : address);
    }
}
