package dev.onrush.notification.webhook;

import com.fasterxml.jackson.annotation.JsonIgnore;
import java.util.List;

/**
 * A registered endpoint.
 *
 * @param number is never used again, so a webhook that is deleted and created anew starts with no deliveries
 * @param disabled the endpoint answered 410, and gets nothing until it is saved again
 */
public record Webhook(
        @JsonIgnore long number, String id, String url, List<String> types, String secret, boolean disabled) {}
