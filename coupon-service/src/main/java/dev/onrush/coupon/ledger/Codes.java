package dev.onrush.coupon.ledger;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.security.SecureRandom;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A coupon's code is its campaign's number followed by a random secret, in an alphabet without look-alikes. */
public final class Codes {
    /** Without 0, 1, I, L and O, and without U, which is misheard and completes rude words. */
    static final String ALPHABET = "23456789ABCDEFGHJKMNPQRSTVWXYZ";

    /** At least 72 bits, allowing for the slight bias of mapping bytes to 30 characters. */
    private static final int SECRET_LENGTH = 15;

    private static final Pattern CODE =
            Pattern.compile("[" + ALPHABET + "]{" + (SECRET_LENGTH + 1) + "," + (SECRET_LENGTH + 12) + "}");
    private static final Pattern SEPARATORS = Pattern.compile("[\\s\\p{Z}\\p{Pd}\\p{Cf}]");
    private static final SecureRandom random = new SecureRandom();

    private Codes() {}

    public static String prefix(long campaignNumber) {
        String last = String.valueOf(ALPHABET.charAt((int) (campaignNumber % ALPHABET.length())));
        return campaignNumber < ALPHABET.length() ? last : prefix(campaignNumber / ALPHABET.length()) + last;
    }

    public static List<String> secrets(int count) {
        byte[] bytes = new byte[count * SECRET_LENGTH];
        random.nextBytes(bytes);
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = (byte) ALPHABET.charAt(Byte.toUnsignedInt(bytes[i]) % ALPHABET.length());
        }
        return IntStream.range(0, count)
                .mapToObj(i -> new String(bytes, i * SECRET_LENGTH, SECRET_LENGTH, US_ASCII))
                .toList();
    }

    /** The code that somebody meant, in whatever case, width and grouping they typed it. */
    public static Optional<String> read(String typed) {
        String code = SEPARATORS
                .matcher(Normalizer.normalize(typed, Normalizer.Form.NFKC))
                .replaceAll("")
                .toUpperCase(Locale.ROOT);
        return Optional.of(code).filter(CODE.asMatchPredicate());
    }

    public static long campaignNumber(String code) {
        return code.chars()
                .limit(code.length() - (long) SECRET_LENGTH)
                .mapToLong(ALPHABET::indexOf)
                .reduce(0, (number, digit) -> number * ALPHABET.length() + digit);
    }
}
