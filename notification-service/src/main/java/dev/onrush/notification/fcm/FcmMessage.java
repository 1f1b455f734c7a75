package dev.onrush.notification.fcm;

import dev.onrush.notification.inbox.Texts;
import dev.onrush.platform.input.Json;
import java.util.Map;
import java.util.SequencedMap;
import tools.jackson.databind.node.ObjectNode;

/**
 * What one device is to show.
 *
 * @param tag a later message with the same one takes this one's place on the device. Web Push allows 32 characters of base64url.
 * @param data for the app, most important first
 */
public record FcmMessage(String token, String tag, String text, SequencedMap<String, String> data) {
    /** FCM, APNs and Web Push each take 4,096 bytes. The rest is left for what FCM adds, and for encryption. */
    static final int MOST_BYTES = 3_500;

    /** Far more than a device shows. JSON takes six bytes for a character at most, so these always fit. */
    static final int LONGEST_TEXT = 500;

    /** The body of the request. A long text is cut, and data that does not fit is left out. */
    byte[] toJson() {
        ObjectNode message = Json.STRICT.createObjectNode();
        message.putObject("notification").put("body", Texts.shortened(text, LONGEST_TEXT));
        message.putObject("android").putObject("notification").put("tag", tag);
        message.putObject("apns").putObject("headers").put("apns-collapse-id", tag);
        ObjectNode web = message.putObject("webpush");
        web.putObject("headers").put("Topic", tag);
        web.putObject("notification").put("tag", tag);

        ObjectNode fitting = message.putObject("data");
        int bytes = Json.bytes(message).length;
        for (Map.Entry<String, String> field : data.entrySet()) {
            int more = Json.bytes(field).length;
            if (bytes + more <= MOST_BYTES) {
                fitting.put(field.getKey(), field.getValue());
                bytes += more;
            }
        }
        return Json.bytes(Map.of("message", message.put("token", token)));
    }
}
