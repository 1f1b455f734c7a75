package dev.onrush.notification.endpoint;

import inet.ipaddr.IPAddress;
import inet.ipaddr.IPAddressNetwork;
import inet.ipaddr.IPAddressString;
import java.net.InetAddress;
import java.util.List;
import java.util.stream.Stream;

/** Tells the addresses of the public internet from those that lead to this machine, its network or nowhere. */
final class Addresses {
    private static final List<IPAddress> GLOBAL = ranges("0.0.0.0/0", "2000::/3");
    private static final List<IPAddress> SPECIAL = ranges(
            "0.0.0.0/8", // this machine
            "127.0.0.0/8", // loopback
            "10.0.0.0/8", // private
            "172.16.0.0/12",
            "192.168.0.0/16",
            "100.64.0.0/10", // shared by carriers and clouds
            "169.254.0.0/16", // link-local
            "192.0.0.0/24", // protocol assignments
            "2001::/23",
            "192.88.99.0/24", // 6to4, which can tunnel to any IPv4 address
            "2002::/16",
            "198.18.0.0/15", // benchmarking
            "192.0.2.0/24", // documentation
            "198.51.100.0/24",
            "203.0.113.0/24",
            "2001:db8::/32",
            "3fff::/20",
            "224.0.0.0/3"); // multicast, reserved and broadcast

    /** How a network without IPv4 reaches it. The last four bytes are the real destination. */
    private static final IPAddress NAT64 = new IPAddressString("64:ff9b::/96").getAddress();

    private Addresses() {}

    static boolean isPublic(InetAddress candidate) {
        IPAddress given = new IPAddressNetwork.IPAddressGenerator().from(candidate.getAddress());
        IPAddress address = NAT64.contains(given) ? given.toIPv6().getEmbeddedIPv4Address() : given;
        return GLOBAL.stream().anyMatch(range -> range.contains(address))
                && SPECIAL.stream().noneMatch(range -> range.contains(address));
    }

    /** Whether a URL's host is private on the face of it. No name is looked up, since its answer may change. */
    static boolean isPlainlyPrivate(String host) {
        try {
            return !isPublic(InetAddress.ofLiteral(host.replaceFirst("%.*]", "]")));
        } catch (IllegalArgumentException _) {
            return host.matches("(?i)(.*\\.)?localhost\\.?");
        }
    }

    private static List<IPAddress> ranges(String... blocks) {
        return Stream.of(blocks)
                .map(block -> new IPAddressString(block).getAddress().toPrefixBlock())
                .toList();
    }
}
