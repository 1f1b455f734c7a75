package dev.onrush.stack;

import java.util.ArrayList;
import java.util.List;

/** The command line of every JVM in a home. */
final class JavaCommand {
    private JavaCommand() {}

    static List<String> of(String marker, List<String> arguments) {
        List<String> command = new ArrayList<>(
                List.of(Executables.java(), "-Donrush.part=" + marker, "@" + Checkout.resolve("infra/jvm.options")));
        command.addAll(arguments);
        return command;
    }
}
