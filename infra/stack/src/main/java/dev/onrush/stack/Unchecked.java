package dev.onrush.stack;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;

/** Runs file and process work whose failure nobody here can mend. */
public final class Unchecked {
    private Unchecked() {}

    public interface Action {
        void run() throws Exception;
    }

    public static <T> T get(Callable<T> work) {
        try {
            return work.call();
        } catch (RuntimeException e) {
            throw e;
        } catch (ExecutionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e.getCause());
        } catch (Exception e) {
            throw new IllegalStateException(e);
        }
    }

    public static void run(Action action) {
        get(() -> {
            action.run();
            return true;
        });
    }

    /** Runs the action on every item at once, waits for all of them, and throws the first failure. */
    public static <T> void inParallel(Collection<T> items, Consumer<T> action) {
        List<Future<?>> results = new ArrayList<>();
        try (var threads = Executors.newVirtualThreadPerTaskExecutor()) {
            items.forEach(item -> results.add(threads.submit(() -> action.accept(item))));
        }
        results.forEach(result -> run(result::get));
    }
}
