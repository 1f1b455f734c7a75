package dev.onrush.platform.link;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import java.util.concurrent.Executor;
import java.util.function.Consumer;

/** Gathers parcels until the connection's event loop has a free turn, and sends them as one message. Any thread may write. */
public final class ParcelWriter {
    private static final int FULL = Parcel.LARGEST_MESSAGE / 16;

    private final ByteBuf message = Unpooled.buffer();
    private final Executor eventLoop;
    private final Consumer<byte[]> connection;

    public ParcelWriter(Executor eventLoop, Consumer<byte[]> connection) {
        this.eventLoop = eventLoop;
        this.connection = connection;
    }

    public void write(Parcel parcel) {
        boolean first;
        boolean full;
        synchronized (message) {
            first = !message.isReadable();
            parcel.writeTo(message);
            full = message.readableBytes() >= FULL;
        }
        if (full) {
            flush();
        } else if (first) {
            eventLoop.execute(this::flush);
        }
    }

    public void flush() {
        byte[] bytes;
        synchronized (message) {
            bytes = ByteBufUtil.getBytes(message);
            message.clear();
        }
        if (bytes.length > 0) {
            connection.accept(bytes);
        }
    }
}
