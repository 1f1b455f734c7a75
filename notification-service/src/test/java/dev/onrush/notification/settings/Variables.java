package dev.onrush.notification.settings;

import java.util.Map;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.boot.context.properties.source.MapConfigurationPropertySource;

/** Settings without a service around them. */
public final class Variables {

    private Variables() {}

    /** The defaults but for these, which are named as in {@code like-window}. */
    public static NotificationSettings settings(Map<String, String> values) {
        var source = new MapConfigurationPropertySource();
        values.forEach((name, value) -> source.put("onrush." + name, value));
        return new Binder(source).bindOrCreate("onrush", NotificationSettings.class);
    }
}
