package dev.onrush.stack.client;

import java.net.http.HttpResponse;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** What a request got back. */
public record Answer(HttpResponse<String> response) {
    public int status() {
        return response.statusCode();
    }

    public String body() {
        return response.body();
    }

    public JsonNode json() {
        return JsonMapper.shared().readTree(body());
    }

    /** A field of the body, or an empty string if it has none. */
    public String text(String field) {
        return json().path(field).asString("");
    }

    public String header(String name) {
        return response.headers().firstValue(name).orElse("");
    }

    /** The status, and for a problem its code as well: {@code 201}, {@code 409 sold_out}. */
    public String outcome() {
        return status() < 400 ? String.valueOf(status()) : status() + " " + text("code");
    }

    public Answer expect(int expected) {
        if (status() != expected) {
            throw new UnexpectedAnswerException(expected, this);
        }
        return this;
    }

    @Override
    public String toString() {
        return "%d from %s %s: %s"
                .formatted(status(), response.request().method(), response.uri().getRawPath(), body());
    }
}
