package dev.onrush.testkit;

import java.util.Map;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.core.env.StandardEnvironment;
import org.springframework.core.env.SystemEnvironmentPropertySource;

/** Spring Boot applications in the test's JVM. */
public final class Applications {
    private Applications() {}

    /** An application that sees these environment variables and no others. */
    public static SpringApplicationBuilder configured(Map<String, ?> variables, Class<?>... sources) {
        var environment = new StandardEnvironment();
        String name = StandardEnvironment.SYSTEM_ENVIRONMENT_PROPERTY_SOURCE_NAME;
        environment
                .getPropertySources()
                .replace(name, new SystemEnvironmentPropertySource(name, Map.copyOf(variables)));
        return new SpringApplicationBuilder(sources).environment(environment).registerShutdownHook(false);
    }
}
