package dev.onrush.systemtests;

import static org.assertj.core.api.Assertions.assertThatCode;

import dev.onrush.stack.Checkout;
import dev.onrush.stack.Ports;
import dev.onrush.stack.client.Client;
import dev.onrush.testkit.Eventually;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;

/** Real nginx on the shipped configuration, in front of a site that a few directives describe. */
public final class Nginx implements AutoCloseable {
    private final int port = Ports.pick();
    private final Process process;

    public Nginx(Path folder, URI gateway, String siteDirectives) throws IOException {
        String site = "127.0.0.1:" + Ports.pick();
        String shipped = Files.readString(Checkout.resolve("infra/nginx/waiting-room.conf"))
                .replace("127.0.0.1:8080", gateway.getAuthority())
                .replace("127.0.0.1:3000", site)
                .replace("listen 80;", "listen 127.0.0.1:" + port + ";");
        Files.writeString(folder.resolve("nginx.conf"), """
        daemon off; master_process off; pid nginx.pid; events {}
        http {
          access_log off;
          client_body_temp_path tmp; proxy_temp_path tmp; fastcgi_temp_path tmp; uwsgi_temp_path tmp; scgi_temp_path tmp;
          server { listen %s; %s }
          %s
        }""".formatted(site, siteDirectives, shipped));
        process = new ProcessBuilder("nginx", "-p", folder.toString(), "-c", "nginx.conf", "-e", "stderr")
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        Eventually.holds(() -> assertThatCode(() -> visitor().get("/token")).doesNotThrowAnyException());
    }

    public Client visitor() {
        return new Client(URI.create("http://127.0.0.1:" + port));
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
