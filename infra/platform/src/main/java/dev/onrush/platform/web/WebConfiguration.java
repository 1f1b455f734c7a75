package dev.onrush.platform.web;

import dev.onrush.platform.contract.Caller;
import dev.onrush.platform.input.Json;
import java.util.function.Function;
import org.springframework.boot.reactor.netty.NettyServerCustomizer;
import org.springframework.boot.webflux.autoconfigure.WebFluxRegistrations;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Primary;
import org.springframework.core.MethodParameter;
import org.springframework.web.reactive.BindingContext;
import org.springframework.web.reactive.config.WebFluxConfigurer;
import org.springframework.web.reactive.result.method.HandlerMethodArgumentResolver;
import org.springframework.web.reactive.result.method.annotation.ArgumentResolverConfigurer;
import org.springframework.web.reactive.result.method.annotation.RequestMappingHandlerMapping;
import org.springframework.web.server.ServerWebExchange;
import reactor.core.publisher.Mono;
import tools.jackson.databind.json.JsonMapper;

/** Gives controllers the strict JSON dialect, role checks, and {@link Caller} and {@link Paging} parameters. */
@Configuration(proxyBeanMethods = false)
class WebConfiguration implements WebFluxConfigurer, WebFluxRegistrations {
    private final Identity identity;

    WebConfiguration(Identity identity) {
        this.identity = identity;
    }

    @Bean
    @Primary
    static JsonMapper jsonMapper() {
        return Json.STRICT;
    }

    /** The gateway bounds what it sends. A lower bound here would only make requests queue there. */
    @Bean
    static NettyServerCustomizer roomForARush() {
        return server -> server.http2Settings(http2 -> http2.maxConcurrentStreams(Integer.MAX_VALUE));
    }

    @Override
    public RequestMappingHandlerMapping getRequestMappingHandlerMapping() {
        return new GuardedRoutes(identity);
    }

    @Override
    public void configureArgumentResolvers(ArgumentResolverConfigurer resolvers) {
        resolvers.addCustomResolver(
                new Parameter(Caller.class, exchange -> exchange.getRequiredAttribute(Caller.class.getName())),
                new Parameter(
                        Paging.class,
                        exchange -> Paging.from(exchange.getRequest().getQueryParams())));
    }

    private record Parameter(Class<?> type, Function<ServerWebExchange, Object> value)
            implements HandlerMethodArgumentResolver {
        @Override
        public boolean supportsParameter(MethodParameter parameter) {
            return parameter.getParameterType() == type;
        }

        @Override
        public Mono<Object> resolveArgument(
                MethodParameter parameter, BindingContext context, ServerWebExchange exchange) {
            return Mono.fromSupplier(() -> value.apply(exchange));
        }
    }
}
