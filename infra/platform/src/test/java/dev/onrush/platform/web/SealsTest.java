package dev.onrush.platform.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class SealsTest {
    private static final String OLD = "o".repeat(32);
    private static final String NEW = "n".repeat(32);

    private final String sealed = seals(OLD).seal("ticket", "mina.17");

    @Test
    void aSealOpensOnlyUnchangedAndForItsPurpose() {
        assertThat(seals(OLD).open("ticket", sealed)).contains("mina.17");
        assertThat(seals(OLD).open("guest", sealed)).isEmpty();
        assertThat(List.of("", ".", "mina.17", sealed.replace("mina", "joon"), sealed + "A"))
                .allMatch(forged -> seals(OLD).open("ticket", forged).isEmpty());
    }

    @Test
    void aSealLastsForAsLongAsItsSecretIsAnExtraOne() {
        assertThat(seals(NEW, OLD).open("ticket", sealed)).contains("mina.17");
        assertThat(seals(NEW).open("ticket", sealed)).isEmpty();
    }

    private static Seals seals(String secret, String... others) {
        return new Seals(new Identity(secret, List.of(others)));
    }
}
