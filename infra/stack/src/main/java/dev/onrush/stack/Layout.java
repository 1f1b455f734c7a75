package dev.onrush.stack;

import java.util.List;
import java.util.Map;

/** Which servers a stack runs, and the variables that lead a service to them. */
public interface Layout {
    List<Part> parts();

    Servers servers();

    default Map<String, String> environment(String schema) {
        return servers().environment(schema);
    }
}
