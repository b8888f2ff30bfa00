# Offers compose.yaml's Postgres and Redis to workers on other hosts, over TLS alone.
# See docs/administrators/deployment.md.

# Every service that uses the certificate has the address, so that a new one restarts them all.
x-address: &address
  SHELLYARD_MAIN_HOST: ${SHELLYARD_MAIN_HOST:?Set it to the name or address by which other hosts reach this one}

x-client: &client
  environment:
    <<: *address
    SERVICES_CA_FILE: /secrets/ca.pem
    SHELLYARD_POSTGRES_PORT: ${SHELLYARD_POSTGRES_PORT:-5432}
    SHELLYARD_REDIS_PORT: ${SHELLYARD_REDIS_PORT:-6379}

x-server: &server
  environment:
    <<: *address
    TLS_FOLDER: /tls
  volumes: [tls:/tls:ro]
  depends_on:
    certificate: { condition: service_completed_successfully }

services:
  api: *client
  worker: *client
  setup: *client

  postgres:
    <<: *server
    ports: ["${SHELLYARD_MAIN_HOST_LISTEN:-0.0.0.0}:${SHELLYARD_POSTGRES_PORT:-5432}:5432"]

  redis:
    <<: *server
    ports: ["${SHELLYARD_MAIN_HOST_LISTEN:-0.0.0.0}:${SHELLYARD_REDIS_PORT:-6379}:6379"]
    healthcheck:
      test:
        - CMD-SHELL
        - REDISCLI_AUTH=$$(cat /secrets/redis) redis-cli --tls --cacert /tls/ca.pem ping | grep -q PONG

  # Postgres's image is used for its openssl.
  certificate:
    image: ${SHELLYARD_POSTGRES_IMAGE:-postgres:17-trixie}
    network_mode: none
    entrypoint: [sh, /start.sh, "${SHELLYARD_MAIN_HOST}", /tls, /secrets/ca.pem]
    volumes: [./infra/compose/make-certificate.sh:/start.sh:ro, secrets:/secrets, tls:/tls]

volumes:
  tls:
