package dev.onrush.platform.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.StringLength;

class CheckTest {
    @Property(tries = 1_000, seed = "2027")
    void anIdIsWhatTheApiDescribes(
            @ForAll @Chars({'a', 'Z', '0', '9', '.', '_', '-', '/', '@', ' ', 'é', '٣'}) @StringLength(max = 3)
                    String start,
            @ForAll @IntRange(max = 66) int more) {
        String id = start + "x".repeat(more);

        assertThat(catchThrowable(() -> Check.id("id", id)) == null)
                .isEqualTo(id.matches("[A-Za-z0-9][A-Za-z0-9._-]{0,63}"));
    }
}
