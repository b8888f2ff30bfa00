#!/bin/sh
# Runs a command with the generated secrets as settings, where `docker inspect` does not show them.
set -eu
DATABASE_URL="postgres://postgres:$(cat /secrets/postgres)@postgres/postgres"
REDIS_URL="redis://:$(cat /secrets/redis)@redis"
# compose.main-host.yaml sets it, and the servers then take nothing but TLS.
if [ -n "${SERVICES_CA_FILE:-}" ]; then
  DATABASE_URL="$DATABASE_URL?sslmode=verify-full&sslrootcert=$SERVICES_CA_FILE"
  REDIS_URL="rediss:${REDIS_URL#redis:}?sslrootcert=$SERVICES_CA_FILE"
fi
SHELLYARD_SECRET=${SHELLYARD_SECRET:-$(cat /secrets/key)}
export DATABASE_URL REDIS_URL SHELLYARD_SECRET
exec "$@"
