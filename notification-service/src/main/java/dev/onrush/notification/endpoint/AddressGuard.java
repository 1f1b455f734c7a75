package dev.onrush.notification.endpoint;

import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelOutboundHandlerAdapter;
import io.netty.channel.ChannelPromise;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import org.jspecify.annotations.Nullable;

/** Judges the very address that a socket is about to connect to, so it does not matter what a name resolved to before. */
@ChannelHandler.Sharable
final class AddressGuard extends ChannelOutboundHandlerAdapter {
    static final String RULE =
            "leads to a private, loopback or link-local address, which needs ONRUSH_WEBHOOK_ALLOW_PRIVATE=true";

    @Override
    public void connect(
            ChannelHandlerContext context,
            SocketAddress remote,
            @Nullable SocketAddress local,
            ChannelPromise promise) {
        if (remote instanceof InetSocketAddress target
                && !target.isUnresolved()
                && Addresses.isPublic(target.getAddress())) {
            context.connect(remote, local, promise);
        } else {
            promise.setFailure(new IOException("The URL " + RULE + "."));
        }
    }
}
