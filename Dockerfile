ARG BUILDER=docker.io/library/golang:1.26-alpine

FROM --platform=$BUILDPLATFORM $BUILDER AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG TARGETARCH
ARG VERSION
RUN CGO_ENABLED=0 GOOS=linux GOARCH=$TARGETARCH \
    go build -trimpath -ldflags "-s -w -X main.release=${VERSION:-$(sh cmd/lastcoin/version.sh)}" -o /out/lastcoin ./cmd/lastcoin \
    && mkdir /out/data

FROM scratch
# Sign-on providers and certificate authorities are reached over https.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /out/lastcoin /lastcoin
COPY --from=build --chown=65532:65532 /out/data /data
# "container" tells the program that its own network address is no use to a phone.
ENV PATH=/ LASTCOIN_DATA=/data TMPDIR=/data container=oci
USER 65532:65532
WORKDIR /data
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=30s --timeout=5s --start-period=10s CMD ["/lastcoin", "healthcheck"]
ENTRYPOINT ["/lastcoin"]
