package dev.onrush.notification.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NotificationSettingsTest {

    @ParameterizedTest
    @ValueSource(strings = {"90", "90s", "PT1M30S"})
    void aBareNumberIsSeconds(String window) {
        assertThat(Variables.settings(Map.of("like-window", window)).likeWindow())
                .hasSeconds(90);
    }

    @ParameterizedTest
    @CsvSource({
        "like-window, 0, ONRUSH_LIKE_WINDOW",
        "stream-heartbeat, 2m, ONRUSH_STREAM_HEARTBEAT",
        "notification-language, fr, ONRUSH_NOTIFICATION_LANGUAGE",
        "webhook-retention, 1d, ONRUSH_WEBHOOK_RETENTION"
    })
    void aBadValueIsRefusedByName(String setting, String value, String variable) {
        assertThatThrownBy(() -> Variables.settings(Map.of(setting, value)))
                .rootCause()
                .hasMessageStartingWith(variable);
    }
}
