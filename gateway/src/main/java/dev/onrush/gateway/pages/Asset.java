package dev.onrush.gateway.pages;

import static java.util.Objects.requireNonNull;

import io.netty.handler.codec.DateFormatter;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.ext.web.RoutingContext;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.Instant;
import java.util.Date;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.zip.GZIPOutputStream;
import org.springframework.core.io.Resource;
import org.springframework.util.DigestUtils;
import org.springframework.util.StringUtils;

/** A file in memory, compressed once. Browsers ask whether their copy is current, so an upgrade shows at once. */
final class Asset {
    private static final Map<String, String> MEDIA_TYPES = Map.of(
            "html", "text/html; charset=utf-8",
            "css", "text/css; charset=utf-8",
            "js", "text/javascript; charset=utf-8",
            "svg", "image/svg+xml",
            "yaml", "application/yaml");
    private static final Pattern ACCEPTS_GZIP = Pattern.compile("\\bgzip\\b(?!\\s*;\\s*q=0(\\.0*)?\\s*(,|$))");

    private final Buffer plain;
    private final Buffer compressed;
    private final String etag;
    private final Map<String, String> headers;

    Asset(Resource file, String policy) throws IOException {
        byte[] content = file.getContentAsByteArray();
        var gzipped = new ByteArrayOutputStream();
        try (var gzip = new GZIPOutputStream(gzipped)) {
            gzip.write(content);
        }
        plain = Buffer.buffer(content);
        compressed = Buffer.buffer(gzipped.toByteArray());
        etag = "W/\"" + DigestUtils.md5DigestAsHex(content) + "\"";
        headers = Map.of(
                "content-type",
                        requireNonNull(
                                MEDIA_TYPES.get(StringUtils.getFilenameExtension(file.getFilename())),
                                file::getDescription),
                "etag", etag,
                "cache-control", "no-cache",
                "vary", "Accept-Encoding",
                "content-security-policy", policy,
                "x-content-type-options", "nosniff",
                "referrer-policy", "same-origin");
    }

    void send(RoutingContext page) {
        HttpServerRequest request = page.request();
        HttpServerResponse response = page.response();
        // The waiting page sets its countdown by the date.
        response.headers().addAll(headers).add("date", DateFormatter.format(Date.from(Instant.now())));
        if (etag.equals(request.getHeader("if-none-match"))) {
            response.setStatusCode(304).end();
        } else if (ACCEPTS_GZIP
                .matcher(String.join(",", request.headers().getAll("accept-encoding")))
                .find()) {
            response.putHeader("content-encoding", "gzip").end(compressed);
        } else {
            response.end(plain);
        }
    }
}
