# The whole service in one image. docs/operators/deploying.md shows how to run it.

FROM debian:trixie-slim AS base
RUN apt-get update \
    && apt-get install --yes --no-install-recommends ca-certificates curl python3 tini valkey-server wordnet-base \
    && rm -rf /var/lib/apt/lists/*

FROM base AS build
RUN apt-get update && apt-get install --yes --no-install-recommends gcc libc6-dev python3-dev python3-venv
COPY . /source
ARG EXTRAS=postgresql
RUN python3 -m venv /opt/tripleword \
    && CFLAGS=-g0 /opt/tripleword/bin/pip install --no-cache-dir --constraint /source/constraints.txt "/source[$EXTRAS]"

FROM base
COPY --from=build /opt/tripleword /opt/tripleword
RUN useradd --uid 1000 --create-home tripleword && install -d -o tripleword -g tripleword -m 700 /data
USER tripleword
WORKDIR /data
VOLUME /data
ENV PATH=/opt/tripleword/bin:$PATH \
    TRIPLEWORD_DATA_DIR=/data \
    TRIPLEWORD_HOST=0.0.0.0 \
    TRIPLEWORD_PORT=8000 \
    TRIPLEWORD_WORDNET=/usr/share/wordnet
EXPOSE 8000
HEALTHCHECK --start-period=2m CMD curl --fail --silent --noproxy '*' "http://127.0.0.1:$TRIPLEWORD_PORT/v1/health"
ENTRYPOINT ["tini", "--", "tripleword"]
CMD ["serve"]
