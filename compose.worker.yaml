# A host that runs only a worker. Its .env comes from `shellyard workers env` on the main host.
# See docs/administrators/deployment.md.
name: shellyard-worker

services:
  worker:
    image: ${COMPOSE_PROJECT_NAME}-app
    pull_policy: build
    build:
      context: .
      dockerfile: infra/compose/Dockerfile
      network: host
      args:
        NODE: ${SHELLYARD_NODE_IMAGE:-node:24-trixie-slim}
    entrypoint: [sh, infra/compose/with-main-host.sh]
    command: [node, apps/worker/src/main.ts]
    restart: unless-stopped
    init: true
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: [no-new-privileges]
    # The socket's group differs from host to host, and whoever has the socket is root anyway.
    user: root
    # Time to save every student's files, and to remove the pool.
    stop_grace_period: 3m
    logging:
      driver: json-file
      options: { max-size: 10m, max-file: "3" }
    env_file: [.env]
    environment:
      DOCKER_HOST: unix:///var/run/docker.sock
      SHELLYARD_SANDBOX_IMAGE: ${COMPOSE_PROJECT_NAME}-sandbox
      SHELLYARD_WORKER_NAME: ${SHELLYARD_WORKER_NAME:?Make .env on the main host, with `shellyard workers env NAME`}
      SHELLYARD_HEALTH_FILE: /tmp/health
    volumes:
      - ${SHELLYARD_DOCKER_SOCKET:-/var/run/docker.sock}:/var/run/docker.sock
    depends_on:
      sandbox-image: { condition: service_completed_successfully }
    healthcheck:
      interval: 5s
      timeout: 5s
      retries: 5
      start_period: 2m
      test: [CMD-SHELL, "find /tmp/health -newermt '15 seconds ago' | grep -q ."]

  sandbox-image:
    extends: { file: compose.yaml, service: sandbox-image }

  # Under the `ollama` profile, http://ollama:11434 is this host's own model.
  ollama:
    extends: { file: compose.yaml, service: ollama }

  ollama-model:
    extends: { file: compose.yaml, service: ollama-model }

networks:
  default:
    ipam:
      config:
        # Docker's own choice can hide part of a campus network.
        - subnet: ${SHELLYARD_SUBNET:-172.29.84.0/24}

volumes:
  ollama:
