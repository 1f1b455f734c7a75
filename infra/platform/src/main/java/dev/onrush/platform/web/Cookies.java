package dev.onrush.platform.web;

import static java.util.Objects.requireNonNullElse;

import io.netty.handler.codec.http.cookie.Cookie;
import io.netty.handler.codec.http.cookie.ServerCookieDecoder;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseCookie;

/** Cookies for hot routes. Scripts cannot read them, and other sites cannot write with them. */
public final class Cookies {
    private Cookies() {}

    public static @Nullable String read(HotRequest request, String name) {
        String header = request.headers().apply("cookie");
        return header == null
                ? null
                : ServerCookieDecoder.LAX.decodeAll(header).stream()
                        .filter(cookie -> cookie.name().equals(name))
                        .map(Cookie::value)
                        .findFirst()
                        .orElse(null);
    }

    /** Starts a cookie for the whole site, which is Secure if the visitor came over HTTPS. */
    public static ResponseCookie.ResponseCookieBuilder create(HotRequest request, String name, String value) {
        String protocols = requireNonNullElse(request.headers().apply("x-forwarded-proto"), "");
        return ResponseCookie.from(name, value)
                .path("/")
                .httpOnly(true)
                .sameSite("Lax")
                .secure(protocols.toLowerCase(Locale.ROOT).startsWith("https"));
    }
}
