package dev.onrush.coupon.ledger;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.onrush.platform.input.Check;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.LongRange;

class CodesTest {
    @Property(seed = "1")
    void aCodeLeadsToItsCampaign(@ForAll @LongRange(min = 1, max = Check.LARGEST) long campaign) {
        String code = Codes.prefix(campaign) + Codes.secrets(1).getFirst();

        assertThat(Codes.read(code)).contains(code);
        assertThat(Codes.campaignNumber(code)).isEqualTo(campaign);
    }

    @Property(seed = "2")
    void caseWidthSpacesAndDashesDoNotMatter(@ForAll Random random) {
        String code = Codes.prefix(random.nextInt(1_000)) + Codes.secrets(1).getFirst();
        List<String> separators = List.of("", "", " ", "-", "\u00a0", "–", "\t", "\u200b");

        String typed = code.chars()
                .map(character -> random.nextBoolean() ? Character.toLowerCase(character) : character)
                .map(character -> random.nextInt(9) == 0 ? character - 'A' + 'Ａ' : character)
                .mapToObj(
                        character -> separators.get(random.nextInt(separators.size())) + Character.toString(character))
                .collect(joining());

        assertThat(Codes.read(typed)).contains(code);
    }

    @Example
    void aLookAlikeIsNeverGuessedAt() {
        assertThat(List.of("0", "O", "1", "I", "l"))
                .allMatch(lookAlike -> Codes.read(
                                "3" + lookAlike + Codes.secrets(1).getFirst())
                        .isEmpty());
    }

    @Example
    void secretsDifferAndUseTheWholeAlphabetInEveryPlace() {
        List<String> secrets = Codes.secrets(20_000);

        assertThat(new HashSet<>(secrets)).hasSameSizeAs(secrets);
        IntStream.range(0, 15)
                .forEach(place -> assertThat(secrets.stream()
                                .map(secret -> secret.charAt(place))
                                .distinct())
                        .hasSize(Codes.ALPHABET.length()));
    }
}
