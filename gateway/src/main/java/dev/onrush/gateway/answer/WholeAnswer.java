package dev.onrush.gateway.answer;

import io.netty.buffer.Unpooled;
import io.netty.util.AsciiString;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.internal.buffer.BufferInternal;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;

/** An answer whose body is whole and in memory. It may be sent any number of times. */
public final class WholeAnswer {
    public record Header(CharSequence name, CharSequence value) {
        /** Netty copies such a value at once, and a String character by character. */
        public static Header encoded(CharSequence name, String value) {
            return new Header(name, new AsciiString(value.getBytes(StandardCharsets.ISO_8859_1), false));
        }
    }

    final int status;
    final List<Header> headers;
    final Buffer body;

    /** How many clients have yet to take the body. */
    final AtomicInteger readers = new AtomicInteger();

    public WholeAnswer(int status, List<Header> headers, Buffer body) {
        this.status = status;
        this.headers = headers;
        this.body = body;
    }

    public WholeAnswer(int status, Map<String, String> headers, byte[] body) {
        this(status, new ArrayList<>(headers.size()), Buffer.buffer(body));
        headers.forEach((name, value) -> this.headers.add(new Header(name, value)));
    }

    public int status() {
        return status;
    }

    public Buffer body() {
        return body;
    }

    /** Takes a name in lower case. Several values are joined by commas, and none gives an empty text. */
    public String header(String name) {
        String values = "";
        for (Header header : headers) {
            if (name.contentEquals(header.name)) {
                values = values.isEmpty() ? header.value.toString() : values + ", " + header.value;
            }
        }
        return values;
    }

    public WholeAnswer with(String name, String value) {
        return new WholeAnswer(
                status,
                Stream.concat(headers.stream(), Stream.of(Header.encoded(AsciiString.of(name), value)))
                        .toList(),
                body);
    }

    public WholeAnswer notModified() {
        return new WholeAnswer(304, headers, Buffer.buffer(0));
    }

    /**
     * A copy to send to many clients. Its body lies outside the heap, where all sockets read the same bytes. Netty would copy
     * a body on the heap for each client.
     */
    public WholeAnswer forManyReaders() {
        ByteBuffer bytes =
                ByteBuffer.allocateDirect(body.length()).put(body.getBytes()).flip();
        return new WholeAnswer(
                status, headers, BufferInternal.buffer(Unpooled.unreleasableBuffer(Unpooled.wrappedBuffer(bytes))));
    }
}
