package dev.onrush.gateway.auth;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.Base64;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.ObjectReader;
import tools.jackson.databind.json.JsonMapper;

/** The claims of a token that the gateway checks. Jackson fills fields in half the time that it takes to build a record. */
@JsonIgnoreProperties(ignoreUnknown = true)
final class Claims {
    private static final ObjectReader READER = JsonMapper.builder()
            .disable(MapperFeature.ALLOW_COERCION_OF_SCALARS)
            .enable(DeserializationFeature.ACCEPT_SINGLE_VALUE_AS_ARRAY)
            .build()
            .readerFor(Claims.class);

    /** In seconds since 1970, like {@link #nbf}. */
    @JsonProperty
    @Nullable
    Double exp;

    @JsonProperty
    @Nullable
    Double nbf;

    @JsonProperty
    @Nullable
    String iss;

    @JsonProperty
    private @Nullable JsonNode sub;

    @JsonProperty
    private @Nullable List<String> aud;

    @JsonProperty("client_id")
    private @Nullable Object clientId;

    static Claims parse(String base64) {
        return READER.readValue(Base64.getUrlDecoder().decode(base64));
    }

    /** Empty unless the sub is text or a whole number. */
    String user() {
        return sub != null && (sub.isString() || sub.isIntegralNumber()) ? sub.asString() : "";
    }

    /** Amazon Cognito's access tokens have no aud, and name the application in client_id. */
    boolean isFor(String audience) {
        return (aud == null || aud.isEmpty()) ? audience.equals(clientId) : aud.contains(audience);
    }
}
