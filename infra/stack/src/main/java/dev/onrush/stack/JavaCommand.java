package dev.onrush.stack;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The command line of every JVM in a home. */
final class JavaCommand {
    static final Path OPTIONS = Checkout.resolve("infra/jvm.options");

    private JavaCommand() {}

    static List<String> of(String marker, List<String> arguments) {
        List<String> command = new ArrayList<>(List.of(Executables.java(), "-Donrush.part=" + marker, "@" + OPTIONS));
        command.addAll(arguments);
        return command;
    }
}
