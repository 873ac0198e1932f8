# Tripleword with PostgreSQL, Valkey and Caddy. docs/operators/deploying.md shows how to write `.env`.
name: tripleword

x-service: &service
  restart: unless-stopped
  logging:
    driver: json-file
    options: { max-size: 10m, max-file: "3" }

services:
  tripleword:
    <<: *service
    build: ..
    env_file: .env # so that any setting can go there
    environment:
      TRIPLEWORD_PUBLIC_URL: &address ${TRIPLEWORD_PUBLIC_URL:?give the server's address in .env, such as https://play.example}
      TRIPLEWORD_PROXIES: ${TRIPLEWORD_PROXIES:-1}
      TRIPLEWORD_PORT: &port ${TRIPLEWORD_PORT:-8000}
      TRIPLEWORD_URL: http://127.0.0.1:${TRIPLEWORD_PORT:-8000} # for commands run in the container
      TRIPLEWORD_REDIS_URL: redis://:${DATABASE_PASSWORD}@valkey:6379
      TRIPLEWORD_ARCHIVE_URL: postgresql://tripleword:${DATABASE_PASSWORD}@postgres:5432/tripleword
    ports:
      - 127.0.0.1:${TRIPLEWORD_PORT:-8000}:${TRIPLEWORD_PORT:-8000}
    volumes:
      - data:/data
    depends_on:
      postgres: { condition: service_healthy }
      valkey: { condition: service_healthy }
    stop_grace_period: 30s
    ulimits:
      nofile: 65536
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

  valkey:
    <<: *service
    image: valkey/valkey:8
    command:
      - valkey-server
      - --requirepass
      - &password ${DATABASE_PASSWORD:?give a password of letters and digits in .env}
      - --appendonly
      - "yes"
      - --appendfsync
      - always
      - --save
      - ""
    environment:
      REDISCLI_AUTH: *password
    volumes:
      - valkey:/data
    healthcheck:
      test: valkey-cli ping | grep PONG
      interval: 5s
      start_period: 5m

  postgres:
    <<: *service
    image: postgres:17
    environment:
      POSTGRES_USER: tripleword
      POSTGRES_DB: tripleword
      POSTGRES_PASSWORD: *password
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, as the server that first sets the database up listens only on a socket.
      test: pg_isready --host 127.0.0.1 --username tripleword
      interval: 5s
      start_period: 5m

  caddy:
    <<: *service
    image: caddy:2
    # Through a published port, all callers over IPv6 would seem to have one address.
    network_mode: host
    environment:
      TRIPLEWORD_PUBLIC_URL: *address
      TRIPLEWORD_PORT: *port
      # Caddy's controls would otherwise be open to every user of the host.
      CADDY_ADMIN: unix//run/caddy.sock
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro,z
      - caddy:/data
    stop_grace_period: 5s
    ulimits:
      nofile: 65536

volumes:
  caddy:
  data:
  postgres:
  valkey:
