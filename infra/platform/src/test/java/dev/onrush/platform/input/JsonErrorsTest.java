package dev.onrush.platform.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.core.JacksonException;

class JsonErrorsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            {"stock": NaN}  | token 'NaN'
            {"stock": +1}   | plus signs
            ```json         | '`' (code 96)
            /* sale */ {}   | comment
            {"stock": 1     | end-of-input
            {"seats": [1}   | expected ']'
            """)
    void brokenJsonIsAnsweredWithItsCauseAndNoSettingOfTheParser(String body, String cause) {
        var failure = catchThrowableOfType(JacksonException.class, () -> Json.STRICT.readTree(body.getBytes(UTF_8)));

        assertThat(JsonErrors.describe(failure).detail())
                .startsWith("body is not valid JSON at line 1")
                .contains(cause)
                .doesNotContain("Feature", "Source");
    }
}
