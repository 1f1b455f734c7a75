package dev.onrush.platform.web;

import dev.onrush.platform.contract.Caller;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What a hot route gets to see.
 *
 * @param id the path's variable, already checked
 */
public record HotRequest(String id, Caller caller, Function<String, @Nullable String> headers) {
    public String user() {
        return caller.requireUser();
    }
}
