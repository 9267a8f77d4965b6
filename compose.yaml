# A site behind TLS. It reads its settings from `.env`: see docs/deploying.md.
name: wayside

x-wayside: &wayside
  build: .
  init: true
  restart: unless-stopped
  env_file: .env
  environment:
    WAYSIDE_URL: ${WAYSIDE_URL:?set WAYSIDE_URL in .env}
    WAYSIDE_SECRET_KEY: ${WAYSIDE_SECRET_KEY:?set WAYSIDE_SECRET_KEY in .env}
    DATABASE_URL: postgres://wayside:${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD in .env}@postgres/wayside
    REDIS_URL: redis://:${REDIS_PASSWORD:?set REDIS_PASSWORD in .env}@redis
    # Requests come from the proxy alone, since no other port is published.
    FORWARDED_ALLOW_IPS: "*"
  volumes:
    - backups:/data/backups
  depends_on:
    migrate: { condition: service_completed_successfully }
  logging: &bounded
    driver: local

services:
  proxy:
    image: caddy:2
    restart: unless-stopped
    # Given an address that ends in a slash, Caddy would pass on the home page and nothing else.
    command: [sh, -c, 'WAYSIDE_URL=$${WAYSIDE_URL%/} exec caddy run --config /etc/caddy/Caddyfile']
    ports: ["80:80", "443:443"]
    environment:
      WAYSIDE_URL: ${WAYSIDE_URL}
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    logging: *bounded

  web-1: *wayside
  web-2: *wayside

  worker:
    <<: *wayside
    command: [wayside, worker]
    healthcheck: { disable: true }

  migrate:
    <<: *wayside
    command: [wayside, migrate]
    restart: "no"
    healthcheck: { disable: true }
    depends_on:
      postgres: { condition: service_healthy }
      redis: { condition: service_healthy }

  postgres:
    image: postgres:18
    restart: unless-stopped
    # A failed statement quotes what was played, so none is logged.
    command: >-
      postgres -c jit=off -c log_checkpoints=off
      -c log_min_messages=log -c log_min_error_statement=panic -c log_error_verbosity=terse
    environment:
      POSTGRES_USER: wayside
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
      POSTGRES_INITDB_ARGS: --encoding=UTF8 --locale=C --lc-ctype=C.UTF-8
    volumes:
      - database:/var/lib/postgresql
    shm_size: 256mb
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=wayside]
      interval: 5s
      start_period: 2m
    logging: *bounded

  redis:
    image: valkey/valkey:9
    restart: unless-stopped
    command: [valkey-server, --save, "", --requirepass, "${REDIS_PASSWORD}"]
    healthcheck:
      # Without the password it answers NOAUTH, which shows that it is up.
      test: [CMD-SHELL, "valkey-cli ping 2>&1 | grep -q NOAUTH"]
      interval: 5s
    logging: *bounded

volumes:
  backups:
  certificates:
  database:
