#!/bin/sh
# Runs a command on the main host's Postgres and Redis, by what `shellyard workers env` printed.
set -eu
fix='is not set. Make .env on the main host, with `shellyard workers env NAME`.'
: "${SHELLYARD_MAIN_HOST:?$fix}" "${SHELLYARD_CA:?$fix}" "${SHELLYARD_SECRET:?$fix}"
: "${SHELLYARD_POSTGRES_PASSWORD:?$fix}" "${SHELLYARD_REDIS_PASSWORD:?$fix}"

ca=${TMPDIR:-/tmp}/main-host-ca.pem
if ! echo "$SHELLYARD_CA" | base64 -d >"$ca" || ! grep -q 'END CERTIFICATE' "$ca"; then
  echo 'SHELLYARD_CA is not a whole certificate. Copy .env from the main host again.' >&2
  exit 1
fi
postgres=$SHELLYARD_MAIN_HOST:${SHELLYARD_POSTGRES_PORT:-5432}
redis=$SHELLYARD_MAIN_HOST:${SHELLYARD_REDIS_PORT:-6379}
DATABASE_URL="postgres://postgres:$SHELLYARD_POSTGRES_PASSWORD@$postgres/postgres?sslmode=verify-full&sslrootcert=$ca"
REDIS_URL="rediss://:$SHELLYARD_REDIS_PASSWORD@$redis?sslrootcert=$ca"
export DATABASE_URL REDIS_URL
exec "$@"
