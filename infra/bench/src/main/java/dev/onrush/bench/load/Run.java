package dev.onrush.bench.load;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import io.netty.bootstrap.Bootstrap;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.group.ChannelGroup;
import io.netty.channel.group.DefaultChannelGroup;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.nio.NioSocketChannel;
import io.netty.handler.codec.http.HttpObject;
import io.netty.handler.codec.http.HttpResponse;
import io.netty.handler.codec.http.HttpResponseDecoder;
import io.netty.handler.codec.http.HttpUtil;
import io.netty.handler.codec.http.LastHttpContent;
import java.net.InetAddress;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** One run of a {@link Load}. All of it happens on one event loop. */
final class Run {
    private static final Duration LONGEST_ANSWER = Duration.ofSeconds(30);

    private final Load load;
    private final List<byte[]> requests;
    private final EventLoopGroup loop = new MultiThreadIoEventLoopGroup(1, NioIoHandler.newFactory());
    private final ChannelGroup channels = new DefaultChannelGroup(loop.next());
    private final Bootstrap bootstrap;
    private final Deque<Connection> idle = new ArrayDeque<>();
    private final Results results = new Results();
    private final CompletableFuture<Results> done = new CompletableFuture<>();
    private long start;
    private long next;
    private long sent;
    private int inFlight;

    Run(Load load, int port, List<byte[]> requests) {
        this.load = load;
        this.requests = requests;
        bootstrap = new Bootstrap()
                .group(loop)
                .channel(NioSocketChannel.class)
                .remoteAddress(InetAddress.getLoopbackAddress(), port)
                .handler(new ChannelInitializer<>() {
                    @Override
                    protected void initChannel(Channel channel) {
                        channels.add(channel);
                        channel.pipeline().addLast(new HttpResponseDecoder(), new Connection(channel));
                    }
                });
    }

    Results execute() {
        try {
            Stream.generate(bootstrap::connect)
                    .limit(load.connections())
                    .toList()
                    .forEach(ChannelFuture::syncUninterruptibly);
            // Keeps the generator's own collections out of the run.
            System.gc();
            loop.schedule(
                    () -> {
                        start = System.nanoTime();
                        loop.scheduleAtFixedRate(this::tick, 0, 1, MILLISECONDS);
                    },
                    200,
                    MILLISECONDS);
            return done.join();
        } finally {
            channels.close().awaitUninterruptibly();
            loop.shutdownGracefully(0, 5, SECONDS).syncUninterruptibly();
        }
    }

    private void tick() {
        sendWhatIsDue();
        Duration elapsed = Duration.ofNanos(System.nanoTime() - start);
        boolean overdue =
                elapsed.compareTo(load.duration().plus(load.patience()).plus(LONGEST_ANSWER)) > 0;
        if (next == load.total() && (inFlight == 0 || overdue) && !done.isDone()) {
            results.unanswered += inFlight;
            results.elapsed = elapsed;
            results.lastDue = start + load.duration().toNanos();
            done.complete(results);
        }
    }

    private void sendWhatIsDue() {
        long now = System.nanoTime();
        for (; next < load.total(); next++) {
            long due = start + next * 1_000_000_000 / load.perSecond();
            if (now - due > load.patience().toNanos()) {
                results.dropped++;
            } else if (now - due >= 0 && !idle.isEmpty()) {
                idle.pop().send(requests.get((int) (sent++ % requests.size())), due);
            } else {
                return;
            }
        }
    }

    private final class Connection extends SimpleChannelInboundHandler<HttpObject> {
        private final Channel channel;
        private boolean waiting;
        private boolean reusable;
        private long due;
        private int status;

        Connection(Channel channel) {
            this.channel = channel;
        }

        void send(byte[] request, long dueAt) {
            due = dueAt;
            waiting = true;
            inFlight++;
            channel.writeAndFlush(Unpooled.wrappedBuffer(request), channel.voidPromise());
        }

        @Override
        public void channelActive(ChannelHandlerContext context) {
            idle.push(this);
        }

        @Override
        protected void channelRead0(ChannelHandlerContext context, HttpObject part) {
            if (part instanceof HttpResponse response) {
                status = response.status().code();
                reusable = HttpUtil.isKeepAlive(response);
            }
            if (part instanceof LastHttpContent && waiting && !done.isDone()) {
                results.record(status, System.nanoTime() - due);
                waiting = false;
                inFlight--;
                if (reusable) {
                    idle.push(this);
                    sendWhatIsDue();
                } else {
                    channel.close();
                }
            }
        }

        @Override
        public void channelInactive(ChannelHandlerContext context) {
            if (done.isDone()) {
                return;
            }
            if (waiting) {
                results.unanswered++;
                inFlight--;
            }
            idle.remove(this);
            bootstrap.connect();
        }

        @Override
        public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
            channel.close();
        }
    }
}
