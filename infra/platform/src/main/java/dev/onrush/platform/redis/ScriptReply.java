package dev.onrush.platform.redis;

import java.util.Iterator;
import java.util.List;

/** The list that a script returned, read from front to back. */
public final class ScriptReply {
    private final Iterator<Object> values;

    ScriptReply(List<Object> values) {
        this.values = values.iterator();
    }

    public boolean hasMore() {
        return values.hasNext();
    }

    public String text() {
        return values.next().toString();
    }

    public long number() {
        return Long.parseLong(text());
    }
}
