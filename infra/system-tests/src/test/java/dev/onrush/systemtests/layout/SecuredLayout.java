package dev.onrush.systemtests.layout;

import static java.util.stream.Collectors.joining;

import dev.onrush.stack.Home;
import dev.onrush.stack.Kafka;
import dev.onrush.stack.Layout;
import dev.onrush.stack.MySql;
import dev.onrush.stack.Part;
import dev.onrush.stack.Redis;
import dev.onrush.stack.Servers;
import dev.onrush.testkit.Certificate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Servers that a service reaches only with a password and over TLS, by the variables that docs/scaling.md gives. */
final class SecuredLayout implements Layout {
    private static final String LOGIN = "org.apache.kafka.common.security.plain.PlainLoginModule required ";

    final RedisGroup redis;
    final MySql mysql;
    final List<Kafka> brokers;
    private final Home home;
    private final Certificate certificate;

    SecuredLayout(Home home, BiFunction<Home, Certificate, RedisGroup> redis, int brokers) {
        this.home = home;
        certificate = Certificate.createIn(home);
        this.redis = redis.apply(home, certificate);
        mysql = new MySql(
                home,
                "--ssl-cert=" + certificate.pem(),
                "--ssl-key=" + certificate.keyPem(),
                "--require-secure-transport=ON");
        this.brokers = IntStream.rangeClosed(1, brokers)
                .mapToObj(number -> new Kafka(
                        home,
                        number,
                        brokers,
                        List.of("SASL_SSL://" + secureAddress("127.0.0.1", number)),
                        """
                        listener.security.protocol.map=PLAINTEXT:PLAINTEXT,CONTROLLER:PLAINTEXT,SASL_SSL:SASL_SSL
                        ssl.keystore.type=PKCS12
                        ssl.keystore.location=%s
                        ssl.keystore.password=%s
                        sasl.enabled.mechanisms=PLAIN
                        listener.name.sasl_ssl.plain.sasl.jaas.config=%s user_onrush="%s";
                        """.formatted(certificate.keyStore(), certificate.password(), LOGIN, home.secret("kafka"))))
                .toList();
    }

    @Override
    public List<Part> parts() {
        return Stream.of(redis.nodes(), List.of(mysql), brokers)
                .<Part>flatMap(List::stream)
                .toList();
    }

    @Override
    public Servers servers() {
        return new Servers(
                redis.shards().getFirst().primary().url(),
                mysql.address(),
                brokers.stream().map(Kafka::servers).collect(joining(",")));
    }

    @Override
    public Map<String, String> environment(String schema) {
        Map<String, String> variables = new HashMap<>(servers().environment(schema));
        variables.put("SPRING_SSL_BUNDLE_PEM_SERVERS_TRUSTSTORE_CERTIFICATE", "file:" + certificate.pem());

        variables.remove("SPRING_DATA_REDIS_URL");
        variables.putAll(redis.variables());
        variables.put("SPRING_DATA_REDIS_PASSWORD", Redis.password(home));
        variables.put("SPRING_DATA_REDIS_SSL_BUNDLE", "servers");

        variables.put("SPRING_KAFKA_BOOTSTRAP_SERVERS", bootstrapServers("127.0.0.1"));
        variables.put("SPRING_KAFKA_SECURITY_PROTOCOL", "SASL_SSL");
        variables.put("SPRING_KAFKA_SSL_BUNDLE", "servers");
        variables.put("SPRING_KAFKA_PROPERTIES_SASL_MECHANISM", "PLAIN");
        variables.put(
                "SPRING_KAFKA_PROPERTIES_SASL_JAAS_CONFIG",
                LOGIN + "username=\"onrush\" password=\"" + home.secret("kafka") + "\";");

        variables.put(
                "SPRING_DATASOURCE_URL",
                "%s&sslMode=VERIFY_IDENTITY&trustCertificateKeyStoreType=PKCS12&trustCertificateKeyStoreUrl=%s&trustCertificateKeyStorePassword=%s"
                        .formatted(
                                mysql.address().jdbcUrl(schema),
                                certificate.keyStore().toUri(),
                                certificate.password()));
        return variables;
    }

    String bootstrapServers(String host) {
        return IntStream.rangeClosed(1, brokers.size())
                .mapToObj(number -> secureAddress(host, number))
                .collect(joining(","));
    }

    private String secureAddress(String host, int broker) {
        return host + ":" + home.port("kafka-" + broker + "-tls");
    }
}
