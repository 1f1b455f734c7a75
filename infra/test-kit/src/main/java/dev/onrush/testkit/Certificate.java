package dev.onrush.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.onrush.stack.Home;
import dev.onrush.stack.Unchecked;
import java.nio.file.Path;
import java.security.KeyStore;
import java.util.Base64;

/** A self-signed certificate for 127.0.0.1 and {@link #HOST}, in the forms that servers and clients take. */
public record Certificate(Path keyStore, String password, Path pem, Path keyPem) {
    public static final String HOST = "server.test";

    private static final String ALIAS = "server";

    public static Certificate createIn(Home home) {
        Path keyStore = home.file("run/server.p12");
        String password = home.secret("key-store");
        return Unchecked.get(() -> {
            Process keytool = new ProcessBuilder(
                            Path.of(System.getProperty("java.home"), "bin", "keytool")
                                    .toString(),
                            "-genkeypair",
                            "-alias",
                            ALIAS,
                            "-keyalg",
                            "EC",
                            "-groupname",
                            "secp256r1",
                            "-dname",
                            "CN=onrush",
                            "-ext",
                            "san=ip:127.0.0.1,dns:" + HOST,
                            "-keystore",
                            keyStore.toString(),
                            "-storepass",
                            password)
                    .redirectErrorStream(true)
                    .start();
            String output = new String(keytool.getInputStream().readAllBytes(), UTF_8);
            if (keytool.waitFor() != 0) {
                throw new IllegalStateException(output);
            }
            KeyStore store = KeyStore.getInstance(keyStore.toFile(), password.toCharArray());
            return new Certificate(
                    keyStore,
                    password,
                    home.write(
                            "run/certificate.pem",
                            pem("CERTIFICATE", store.getCertificate(ALIAS).getEncoded())),
                    home.write(
                            "run/key.pem",
                            pem(
                                    "PRIVATE KEY",
                                    store.getKey(ALIAS, password.toCharArray()).getEncoded())));
        });
    }

    /** The lines of redis.conf that serve TLS on this port, and use it between nodes. */
    public String forRedis(int port) {
        return """
                tls-port %d
                tls-cert-file "%s"
                tls-key-file "%s"
                tls-ca-cert-file "%2$s"
                tls-auth-clients no
                tls-replication yes
                tls-cluster yes
                """.formatted(port, pem, keyPem);
    }

    private static String pem(String label, byte[] content) {
        return "-----BEGIN %s-----\n%s\n-----END %s-----\n"
                .formatted(label, Base64.getMimeEncoder().encodeToString(content), label);
    }
}
