package dev.onrush.notification.inbox;

import static org.assertj.core.api.Assertions.assertThat;

import dev.onrush.notification.settings.Variables;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextsTest {

    private final Texts texts = new Texts(Variables.settings(Map.of()));

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1    | Mina liked Mug                        | Mina님이 Mug에 좋아요를 눌렀습니다
            2    | Mina and Joon liked Mug               | Mina님과 Joon님이 Mug에 좋아요를 눌렀습니다
            3    | Mina, Joon and 1 other liked Mug      | Mina님, Joon님 외 1명이 Mug에 좋아요를 눌렀습니다
            4    | Mina, Joon and 2 others liked Mug     | Mina님, Joon님 외 2명이 Mug에 좋아요를 눌렀습니다
            1236 | Mina, Joon and 1,234 others liked Mug | Mina님, Joon님 외 1,234명이 Mug에 좋아요를 눌렀습니다
            """)
    void pluralsAreRight(int count, String english, String korean) {
        var likes = new Content.Likes(
                "mug",
                "Mug",
                count,
                Stream.of("Mina", "Joon", "Sora").limit(count).toList());

        assertThat(texts.text(likes, Locale.ENGLISH)).isEqualTo(english);
        assertThat(texts.text(likes, Locale.KOREAN)).isEqualTo(korean);
    }

    @Test
    void namesAreNeverReadAsPatterns() {
        assertThat(texts.text(new Content.Likes("mug", "{0}'s %s", 9, List.of("{3}", "O'Neil", "x")), Locale.ENGLISH))
                .isEqualTo("{3}, O'Neil and 7 others liked {0}'s %s");
        assertThat(texts.text(new Content.BookingConfirmed("b", "gala", List.of("{2}'-A-1")), Locale.ENGLISH))
                .isEqualTo("Your seat {2}'-A-1 for gala is booked");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            KO                    | ko
            ko_KR                 | ko
            fr, ko;q=0.5          | ko
            ko;q=0.4, en-GB;q=0.8 | en
            ko;q=0                | en
            *                     | en
            ;;q=                  | en
            -                     | en
            """)
    void theLanguageIsTheBestThatTheReaderAccepts(String header, String language) {
        assertThat(texts.choose(header).toLanguageTag()).isEqualTo(language);
    }
}
