#!/bin/sh
# Runs a command with the generated secrets as settings, where `docker inspect` does not show them.
set -eu
DATABASE_URL="postgres://postgres:$(cat /secrets/postgres)@postgres/postgres"
REDIS_URL="redis://:$(cat /secrets/redis)@redis"
SHELLYARD_SECRET=${SHELLYARD_SECRET:-$(cat /secrets/key)}
export DATABASE_URL REDIS_URL SHELLYARD_SECRET
exec "$@"
