package dev.onrush.stack;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;

/** The source tree, where the build leaves the jars. */
public final class Checkout {
    private Checkout() {}

    public static Path resolve(String path) {
        return Path.of(requireNonNull(System.getProperty("onrush.checkout"), "onrush.checkout is not set"))
                .resolve(path);
    }
}
