# The whole lab: `docker compose up`. Settings come from .env; see docs/administrators/deployment.md.
name: shellyard

x-shellyard: &shellyard
  image: &image ${COMPOSE_PROJECT_NAME}-app
  pull_policy: never
  init: true
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: [no-new-privileges]
  logging: &logging
    driver: json-file
    options: { max-size: 10m, max-file: "3" }
  env_file:
    - { path: .env, required: false }
  environment: &environment
    HOST: 0.0.0.0
    PORT: 8080
    DOCKER_HOST: ""
    SHELLYARD_DATA: /data
    SHELLYARD_DEMO: ${SHELLYARD_DEMO:-}
    SHELLYARD_MODEL: &model ${SHELLYARD_MODEL:-qwen2.5:7b}
    OPENAI_BASE_URL: ${OPENAI_BASE_URL:-http://ollama:11434/v1}
    OPENAI_API_KEY: ${OPENAI_API_KEY:-}

x-healthcheck: &healthcheck
  interval: 5s
  timeout: 5s
  retries: 5
  start_period: 2m

services:
  api:
    <<: *shellyard
    pull_policy: build
    build:
      context: .
      dockerfile: infra/compose/Dockerfile
      network: host
      args:
        NODE: ${SHELLYARD_NODE_IMAGE:-node:24-trixie-slim}
    command: [node, apps/api/src/main.ts]
    restart: unless-stopped
    ports: ["${HOST:-127.0.0.1}:${PORT:-8080}:8080"]
    volumes: [secrets:/secrets:ro]
    depends_on: &after-setup
      setup: { condition: service_completed_successfully }
      postgres: { condition: service_healthy }
      redis: { condition: service_healthy }
    healthcheck:
      <<: *healthcheck
      test: [CMD, node, infra/compose/answers.ts, "http://127.0.0.1:8080/healthz"]

  worker:
    <<: *shellyard
    command: [node, apps/worker/src/main.ts]
    restart: unless-stopped
    # The socket's group differs from host to host, and whoever has the socket is root anyway.
    user: root
    # Time to save every student's files, and to remove the pool.
    stop_grace_period: 3m
    environment:
      <<: *environment
      DOCKER_HOST: unix:///var/run/docker.sock
      SHELLYARD_SANDBOX_IMAGE: &sandbox-image ${COMPOSE_PROJECT_NAME}-sandbox
      SHELLYARD_WORKER_NAME: ${SHELLYARD_WORKER_NAME:-compose}
    volumes:
      - secrets:/secrets:ro
      - ${SHELLYARD_DOCKER_SOCKET:-/var/run/docker.sock}:/var/run/docker.sock
    depends_on:
      <<: *after-setup
      sandbox-image: { condition: service_completed_successfully }
    healthcheck:
      <<: *healthcheck
      # The API is ready only while a worker reports in.
      test: [CMD, node, infra/compose/answers.ts, "http://api:8080/readyz"]

  # Migrates, makes the first accounts and prints their logins. `docker compose run setup ARGS` is
  # `shellyard ARGS`.
  setup:
    <<: *shellyard
    entrypoint: [sh, infra/compose/with-secrets.sh, node, apps/cli/src/main.ts]
    command: [setup]
    volumes: [secrets:/secrets:ro, data:/data]
    depends_on:
      postgres: { condition: service_healthy }

  secrets:
    image: *image
    pull_policy: never
    user: root
    network_mode: none
    entrypoint: [sh, infra/compose/make-secrets.sh]
    volumes: [secrets:/secrets]

  # Only builds the image. The worker starts the sandboxes.
  sandbox-image:
    image: *sandbox-image
    pull_policy: build
    build:
      context: sandbox-images/base
      network: host
      args:
        BASE: ${SHELLYARD_BASE_IMAGE:-debian:trixie-slim}
    network_mode: none
    entrypoint: ["true"]

  postgres:
    image: ${SHELLYARD_POSTGRES_IMAGE:-postgres:17-trixie}
    entrypoint: [sh, /start.sh]
    restart: unless-stopped
    stop_signal: SIGINT
    shm_size: 256m
    logging: *logging
    environment: { PASSWORD_FILE: /secrets/postgres }
    volumes: [./infra/postgres.sh:/start.sh:ro, secrets:/secrets:ro, postgres:/data]
    depends_on: &after-secrets
      secrets: { condition: service_completed_successfully }
    healthcheck:
      <<: *healthcheck
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, postgres]

  redis:
    image: ${SHELLYARD_REDIS_IMAGE:-redis:8}
    entrypoint: [sh, /start.sh]
    restart: unless-stopped
    logging: *logging
    environment: { PASSWORD_FILE: /secrets/redis }
    volumes: [./infra/redis.sh:/start.sh:ro, secrets:/secrets:ro]
    depends_on: *after-secrets
    healthcheck:
      <<: *healthcheck
      test: [CMD-SHELL, "REDISCLI_AUTH=$$(cat /secrets/redis) redis-cli ping | grep -q PONG"]

  ollama:
    profiles: [ollama]
    image: &ollama ${SHELLYARD_OLLAMA_IMAGE:-ollama/ollama}
    restart: unless-stopped
    logging: *logging
    environment:
      OLLAMA_CONTEXT_LENGTH: ${SHELLYARD_CONTEXT_TOKENS:-8192}
      OLLAMA_NUM_PARALLEL: ${SHELLYARD_MODEL_CONCURRENCY:-4}
    volumes: [ollama:/root/.ollama]
    healthcheck:
      <<: *healthcheck
      test: [CMD, ollama, list]

  # Downloads the model, and then idles: `up --wait` fails if a service exits that none waits for,
  # and the lab should not wait, since it works without a model.
  ollama-model:
    profiles: [ollama]
    image: *ollama
    init: true
    entrypoint: [sh, -c, 'ollama pull "$$MODEL" && exec sleep infinity']
    environment: { OLLAMA_HOST: "ollama:11434", MODEL: *model }
    depends_on:
      ollama: { condition: service_healthy }
    healthcheck:
      <<: *healthcheck
      start_period: 24h
      test: [CMD, ollama, show, *model]

networks:
  default:
    ipam:
      config:
        # Docker's own choice can hide part of a campus network.
        - subnet: ${SHELLYARD_SUBNET:-172.29.84.0/24}

volumes:
  data:
  ollama:
  postgres:
  secrets:
