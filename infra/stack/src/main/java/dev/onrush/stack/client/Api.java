package dev.onrush.stack.client;

import java.net.URI;

/** The gateway, as each kind of caller sees it. */
public record Api(URI url, String apiKey, Tokens tokens) {
    public Client anyone() {
        return new Client(url);
    }

    public Client key() {
        return anyone().with("Authorization", "Bearer " + apiKey);
    }

    public Client keyFor(String user) {
        return key().actingFor(user);
    }

    public Client user(String user) {
        return anyone().with("Authorization", "Bearer " + tokens.forUser(user));
    }
}
