# The image of the gateway or of one service. From the root of the checkout:
#   docker build -f infra/docker/Dockerfile --build-arg PROGRAM=coupon-service -t onrush/coupon-service .

# Nothing before the last stage depends on PROGRAM, so the five images share one compilation and one training.
FROM maven:3.9.11-eclipse-temurin-25 AS build
WORKDIR /source
COPY . .
RUN --mount=type=cache,target=/root/.m2/repository,sharing=locked \
    mvn --batch-mode --no-transfer-progress -Dquick -Dmaven.test.skip package \
      --projects "$(printf '%s,' *-service)gateway,infra/stack" --also-make \
    && for program in gateway *-service; do \
      java -Djarmode=tools -jar "$program/target/$program.jar" extract --layers \
        --application-filename app.jar --destination "/layers/$program" || exit; \
    done \
    # An AOT cache is used only with jars of the time that its training saw.
    && find /layers -exec touch --date=@0 {} +

FROM eclipse-temurin:25.0.4_7-jre-noble AS runtime

# An AOT cache fits only the JVM that made it. The servers that a training needs stay in this stage.
FROM runtime AS train
RUN apt-get update \
    && DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends mariadb-server redis-server
WORKDIR /source
COPY --from=build /source .
ARG ONRUSH_TRAIN=true
RUN [ "$ONRUSH_TRAIN" = false ] \
    || java -Donrush.checkout=/source -cp 'infra/stack/target/stack.jar:infra/stack/target/lib/*' dev.onrush.stack.Training
RUN for program in gateway *-service; do mkdir -p ".aot/$program.jar"; done

FROM runtime
WORKDIR /app
COPY infra/jvm.options infra/docker/ready.sh infra/docker/application.properties ./
ARG PROGRAM
# From what changes least to what changes most.
COPY --from=build /layers/${PROGRAM:?}/dependencies/ ./
COPY --from=build /layers/${PROGRAM}/snapshot-dependencies/ ./
COPY --from=build /layers/${PROGRAM}/application/ ./
COPY --from=train /source/.aot/${PROGRAM}.jar/ aot/

USER 10001:10001
ENV ONRUSH_BIND=0.0.0.0 ONRUSH_METRICS_BIND=0.0.0.0
EXPOSE 8080 9464
HEALTHCHECK --interval=5s --timeout=3s --start-period=5m CMD ["bash", "ready.sh"]
# The other half of the container's limit is for network buffers, compiled code and threads.
ENTRYPOINT ["sh", "-c", "exec java @jvm.options -XX:InitialRAMPercentage=20 -XX:MaxRAMPercentage=50 $(find aot -type f -printf -XX:AOTCache=%p) $ONRUSH_JAVA_OPTIONS -jar /app/app.jar \"$@\"", "java"]
