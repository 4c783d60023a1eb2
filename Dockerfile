FROM golang:1.26-bookworm AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG VERSION=dev
RUN CGO_ENABLED=0 go build -trimpath -ldflags "-s -w -X main.version=${VERSION}" -o /out/bot ./cmd/bot

FROM debian:bookworm-slim
RUN apt-get update \
 && apt-get install -y --no-install-recommends ca-certificates fonts-morisawa-bizud-gothic \
 && rm -rf /var/lib/apt/lists/* \
 && useradd --uid 10001 --no-create-home --home-dir /data --shell /usr/sbin/nologin shinpan \
 && install -d -o shinpan -g shinpan -m 700 /data
COPY --from=build /out/bot /usr/local/bin/bot
USER 10001
# A config.yaml in the volume is read too, but these two variables win over it.
WORKDIR /data
ENV BOT_STORE_PATH=/data/shinpan.db \
    BOT_MONITOR_LISTEN=:9090
# The monitor has no password, so publish it on the host's loopback only: -p 127.0.0.1:9090:9090.
EXPOSE 9090
VOLUME /data
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s CMD ["bot", "health"]
ENTRYPOINT ["bot"]
CMD ["serve"]
