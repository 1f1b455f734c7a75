package dev.onrush.platform.redis;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import io.netty.channel.ChannelDuplexHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelPromise;
import java.time.Duration;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/**
 * Closes a connection on which Redis has stopped answering. Lettuce asks for the new primary only when it reconnects,
 * and a primary that hangs or vanishes closes nothing.
 */
final class SilenceGuard extends ChannelDuplexHandler {
    private final Duration limit;

    /** Runs from the first write that nothing has followed yet. Only the connection's event loop touches it. */
    private @Nullable Future<?> countdown;

    SilenceGuard(Duration limit) {
        this.limit = limit;
    }

    @Override
    public void write(ChannelHandlerContext context, Object command, ChannelPromise promise) throws Exception {
        if (countdown == null) {
            countdown = context.executor().schedule(() -> context.channel().close(), limit.toNanos(), NANOSECONDS);
        }
        super.write(context, command, promise);
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object reply) {
        if (countdown != null) {
            countdown.cancel(false);
            countdown = null;
        }
        context.fireChannelRead(reply);
    }
}
