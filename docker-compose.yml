# `docker compose up` serves http://localhost:8765. Settings come from FARKLE_* variables or a
# .env file beside this one, and docs/hosting/starting.md lists them.
# docs/hosting/server.md explains the profiles.

x-settings: &settings
  FARKLE_REDIS_URL: ${FARKLE_REDIS_URL:-redis://redis:6379}
  FARKLE_METRICS_PORT: ${FARKLE_METRICS_PORT:-9100}
  FARKLE_METRICS_HOST: ${FARKLE_METRICS_HOST:-0.0.0.0} # other containers only: it is not published
  FARKLE_AWAY_SECONDS:
  FARKLE_BOT_PAUSE:
  FARKLE_DAILY_BACKUPS:
  FARKLE_FSYNC:
  FARKLE_GAME_TTL:
  FARKLE_PATIENT_TTL:
  FARKLE_PUSH_HOSTS:
  FARKLE_LOBBY_TTL:
  FARKLE_LOG_LEVEL:
  FARKLE_MAX_CONNECTIONS:
  FARKLE_MAX_LOG:
  FARKLE_MAX_CLUBS:
  FARKLE_MAX_MEGABYTES:
  FARKLE_MAX_RECORDS:
  FARKLE_MAX_ROOMS:
  FARKLE_METRICS_PUBLIC:
  FARKLE_PASSPHRASE:
  FARKLE_PUBLIC_URL: ${FARKLE_PUBLIC_URL:-${FARKLE_DOMAIN:+https://${FARKLE_DOMAIN:-}${FARKLE_HTTPS_PORT:+:${FARKLE_HTTPS_PORT:-}}}}
  FARKLE_RATE_LIMITS:
  FARKLE_RECORD_TTL:
  FARKLE_PROFILE_TTL:
  FARKLE_REDIS_CLUSTER:
  FARKLE_SHARDS:
  FARKLE_TRUSTED_PROXIES:
  FARKLE_TUNNEL:

x-command: &command
  image: ${COMPOSE_PROJECT_NAME}-tavern # built once, by the gateway
  pull_policy: never
  environment: *settings
  restart: unless-stopped
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  logging: &logging
    driver: json-file
    options: { max-size: 10m, max-file: "3" }
  depends_on:
    redis: { condition: service_healthy }

x-service: &service
  <<: *command
  healthcheck:
    # The image has no curl, and starting Python this often would outweigh an idle tavern.
    test:
      - CMD
      - bash
      - -c
      - >-
        exec 3<>/dev/tcp/127.0.0.1/$$FARKLE_METRICS_PORT
        && printf 'GET /healthz HTTP/1.0\r\n\r\n' >&3
        && read -r _ status _ <&3 && test "$$status" = 200
    interval: 5s
    timeout: 5s
    start_period: 60s

services:
  redis:
    build:
      context: .
      dockerfile: deploy/redis/Dockerfile
      network: "${FARKLE_BUILD_NETWORK:-default}"
    # Once the files are mended, the official image's entrypoint gives up root.
    command:
      - sh
      - -c
      - >-
        exec $$(command -v docker-entrypoint.sh) redis-server --protected-mode no --save ""
        --appendonly yes --appendfsync ${FARKLE_FSYNC:-always} --aof-use-rdb-preamble no
    volumes: ["games:/data"]
    restart: unless-stopped
    logging: *logging
    healthcheck:
      test: [CMD, redis-cli, -e, ping] # without -e, a Redis that is still loading would pass
      interval: 2s
      timeout: 5s
      start_period: 120s

  gateway:
    <<: *service
    build:
      context: .
      network: "${FARKLE_BUILD_NETWORK:-default}"
    command: [farkle, gateway]
    # With a domain, guests come by HTTPS, and this port is for the server itself.
    ports: ["${FARKLE_HOST:-${FARKLE_DOMAIN:+127.0.0.1}}:${FARKLE_PORT:-8765}:8765"]

  lobby:
    <<: *service
    command: [farkle, lobby]

  engine:
    <<: *service
    command: [farkle, engine]
    deploy:
      replicas: ${FARKLE_ENGINES:-1}

  backups:
    <<: *command
    command: [farkle, backup, --daily, /backups]
    volumes: ["backups:/backups"]
    stop_grace_period: 3m # it makes a last backup as it stops
    healthcheck:
      test: [CMD, test, -w, /backups]
      interval: 5s

  # NGROK_AUTHTOKEN=... docker compose --profile tunnel up
  tunnel:
    <<: *command
    profiles: [tunnel]
    command: [farkle, tunnel]
    # On the gateway's own loopback, which is the only proxy that it trusts by default.
    network_mode: service:gateway
    environment:
      <<: *settings
      NGROK_AUTHTOKEN:

  # A proxy is trusted by its address, and a fixed address needs a network with a fixed range.
  # This second gateway joins that network, so that a tavern without a proxy needs no such range.
  gateway-proxied:
    <<: *service
    profiles: [https, cloudflare]
    command: [farkle, gateway]
    networks: [default, front]
    environment:
      <<: *settings
      FARKLE_TRUSTED_PROXIES: ${FARKLE_PROXY_NET:-172.30.87}.3,${FARKLE_PROXY_NET:-172.30.87}.4

  # FARKLE_DOMAIN=dice.example.org docker compose --profile https up
  https:
    profiles: [https]
    build:
      context: deploy/proxy
      network: "${FARKLE_BUILD_NETWORK:-default}"
    command:
      - sh
      - -c
      - >-
        : "$${FARKLE_DOMAIN:?set it to the name of this server, such as dice.example.org}";
        exec caddy run --config /etc/caddy/https.Caddyfile --adapter caddyfile
    environment:
      FARKLE_DOMAIN:
      HTTPS_URL: https://${FARKLE_DOMAIN:-}${FARKLE_HTTPS_PORT:+:${FARKLE_HTTPS_PORT:-}}
    ports:
      - "${FARKLE_HOST:-}:${FARKLE_HTTP_PORT:-80}:80"
      - "${FARKLE_HOST:-}:${FARKLE_HTTPS_PORT:-443}:443"
    volumes: ["certificates:/var/lib/caddy"]
    networks:
      front: { ipv4_address: "${FARKLE_PROXY_NET:-172.30.87}.3" }
    restart: unless-stopped
    logging: *logging
    depends_on: [gateway-proxied]

  # docker compose --profile cloudflare up
  cloudflared:
    profiles: [cloudflare]
    image: cloudflare/cloudflared:latest # Cloudflare supports a version for only a year
    command: tunnel --protocol auto --metrics 0.0.0.0:2000 --url http://gateway-proxied:8765
    networks:
      front: { ipv4_address: "${FARKLE_PROXY_NET:-172.30.87}.4" }
    restart: unless-stopped
    cap_drop: [ALL]
    logging: *logging
    depends_on: [gateway-proxied]

  # Prints cloudflared's link, and gives it to the lobby's invitations.
  cloudflare-link:
    <<: *command
    profiles: [cloudflare]
    command: [farkle, tunnel, --follow, "cloudflared:2000"]
    networks: [default, front]

networks:
  # FARKLE_PROXY_NET is the first three numbers of a network that this machine doesn't use yet.
  front:
    ipam:
      config:
        - subnet: ${FARKLE_PROXY_NET:-172.30.87}.0/24
          ip_range: ${FARKLE_PROXY_NET:-172.30.87}.128/25

volumes:
  games:
  backups:
  certificates:
