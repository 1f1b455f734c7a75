package dev.onrush.stack;

import dev.onrush.stack.client.Tokens;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The ONRUSH_* variables and the replica count of a home's last {@code up}, which every later command goes by. */
public final class Settings {
    private static final String SECTION = "setting.";
    private static final String DEFAULT_PORT = "8080";

    /** Variables that say where things are. {@code ./onrush env} exports most, and they must not count as a change. */
    private static final Set<String> NOT_SETTINGS = Set.of(
            "ONRUSH_HOME",
            "ONRUSH_PORT",
            "ONRUSH_URL",
            "ONRUSH_BUILD",
            "ONRUSH_ENV_FILE",
            KeptSettings.FROM_FILE,
            "ONRUSH_SERVER_PATH",
            "ONRUSH_REDIS_URL",
            "ONRUSH_KAFKA_SERVERS",
            "ONRUSH_MYSQL_URL");

    private final Home home;

    Settings(Home home) {
        this.home = home;
    }

    /** Replaces the settings. The port stays as it was unless the environment names one. */
    public void adopt(Map<String, String> environment) {
        Map<String, String> settings = new HashMap<>(environment);
        settings.entrySet()
                .removeIf(variable -> !variable.getKey().startsWith("ONRUSH_")
                        || variable.getValue().isBlank());
        String port = settings.getOrDefault("ONRUSH_PORT", home.remembered("port.gateway", () -> DEFAULT_PORT))
                .strip();
        if (!port.matches("[1-9]\\d{0,4}") || Integer.parseInt(port) > 65_535) {
            throw new StackException("ONRUSH_PORT must be a number from 1 to 65535, not '" + port + "'.");
        }
        var _ = services(settings);
        home.remember("port.gateway", port);
        settings.keySet().removeAll(NOT_SETTINGS);
        // `./onrush env` exports the generated secrets too.
        home.section("secret.").forEach(settings::remove);
        home.replaceSection(SECTION, settings);
    }

    Map<String, String> all() {
        return home.section(SECTION);
    }

    public int replicas() {
        return Integer.parseInt(home.remembered("replicas", () -> "1"));
    }

    void replicas(int count) {
        home.remember("replicas", String.valueOf(count));
    }

    /** The services to run: those in ONRUSH_SERVICES, or all. */
    public List<String> services() {
        return services(home.section(SECTION));
    }

    private static List<String> services(Map<String, String> settings) {
        List<String> all = Checkout.services();
        List<String> chosen = List.of(settings.getOrDefault("ONRUSH_SERVICES", String.join(",", all))
                .replace("-service", "")
                .strip()
                .split("[,\\s]+"));
        if (!all.containsAll(chosen)) {
            throw new StackException("ONRUSH_SERVICES takes some of " + String.join(", ", all) + ".");
        }
        return all.stream().filter(chosen::contains).toList();
    }

    boolean trains() {
        return !"false".equalsIgnoreCase(all().get("ONRUSH_TRAIN"));
    }

    public String apiKey() {
        return secret("ONRUSH_API_KEY");
    }

    public String jwtSecret() {
        return secret("ONRUSH_JWT_SECRET");
    }

    Tokens tokens() {
        return Tokens.signedWith(jwtSecret(), home.section(SECTION));
    }

    Map<String, String> forGateway() {
        Map<String, String> settings = shared("gateway");
        settings.put("ONRUSH_API_KEY", apiKey());
        settings.put("ONRUSH_JWT_SECRET", jwtSecret());
        settings.put("SERVER_ADDRESS", settings.getOrDefault("ONRUSH_BIND", "127.0.0.1"));
        return settings;
    }

    Map<String, String> forService(String service) {
        Map<String, String> settings = shared(service);
        settings.keySet()
                .removeIf(name ->
                        name.startsWith("ONRUSH_KEYS_") || name.contains("API_KEY") || name.contains("JWT_SECRET"));
        return settings;
    }

    private Map<String, String> shared(String program) {
        Map<String, String> settings = home.section(SECTION);
        if (!program.equals("notification")) {
            settings.remove("ONRUSH_FCM_CREDENTIALS");
        }
        settings.put("ONRUSH_INTERNAL_SECRET", secret("ONRUSH_INTERNAL_SECRET"));
        return settings;
    }

    private String secret(String name) {
        return home.section(SECTION).getOrDefault(name, home.secret(name));
    }
}
