package dev.onrush.notification.inbox;

import dev.onrush.notification.settings.NotificationSettings;
import dev.onrush.notification.user.People;
import dev.onrush.notification.user.Profile;
import dev.onrush.platform.input.Json;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Shows notifications in their reader's language, with names in place of ids. */
@Component
public class Texts {
    private final Sentences sentences = new Sentences();
    private final String fallback;

    Texts(NotificationSettings settings) {
        fallback = settings.notificationLanguage();
    }

    /** The notification as the API and the events show it. The people are at least its own. */
    public ObjectNode show(Notification notification, People people, Reader reader) {
        Locale language = language(people.of(notification.user()), reader);
        ObjectNode json =
                Json.STRICT.createObjectNode().put("id", notification.id()).put("user", notification.user());
        json.setAll(Json.STRICT.<ObjectNode>valueToTree(notification.content()));
        if (notification.content() instanceof Content.Likes likes) {
            ArrayNode names = json.putArray("actorNames");
            likes.actors().forEach(actor -> names.add(sentences.nameOf(actor, people, language)));
        }
        if (!reader.seesIds()) {
            json.remove("actors");
        }
        return json.put("text", sentences.of(notification.content(), people, language))
                .put("createdAt", notification.createdAt().toString())
                .put("read", notification.read());
    }

    /** The text with at most this many characters, of which the last is an ellipsis if it was cut. */
    public static String shortened(String text, int most) {
        return text.codePointCount(0, text.length()) <= most
                ? text
                : text.substring(0, text.offsetByCodePoints(0, most - 1)) + "…";
    }

    /** What the user chose outranks what their browser sends by itself. */
    Locale language(Profile user, Reader reader) {
        return Locale.of(Optional.ofNullable(user.language())
                .or(() -> Optional.ofNullable(reader.acceptLanguage()).map(Texts::preferred))
                .orElse(fallback));
    }

    /** A header that cannot be read prefers no language. */
    private static @Nullable String preferred(String acceptLanguage) {
        try {
            return Locale.lookupTag(
                    Locale.LanguageRange.parse(acceptLanguage.replace('_', '-')), NotificationSettings.LANGUAGES);
        } catch (IllegalArgumentException | IndexOutOfBoundsException _) {
            return null;
        }
    }
}
