#!/bin/sh
# Usage: make-certificate.sh HOST FOLDER CA_FILE
# Makes the certificate of Postgres and Redis in FOLDER, unless it has one for HOST. The authority
# signs only that one and its key is thrown away, so that nobody can have another signed.
set -eu
host=$1 folder=$2 ca=$3
days=3650

label='[A-Za-z0-9]([A-Za-z0-9-]{0,61}[A-Za-z0-9])?'
byte='(25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9]?[0-9])'
case $host in
*[!A-Za-z0-9.-]*) kind= ;;
*[!0-9.]*) kind=DNS form="$label(\.$label)*" ;;
*) kind=IP form="$byte(\.$byte){3}" ;;
esac
if [ -z "$kind" ] || [ ${#host} -gt 253 ] || ! echo "$host" | grep -qxE "$form"; then
  echo "SHELLYARD_MAIN_HOST must be a host name or an IPv4 address, without a port." >&2
  exit 1
fi

if [ "$(cat "$folder/host" 2>/dev/null)" != "$host" ]; then
  # Written last, so that an interrupted run starts again.
  rm -f "$folder/host"
  scratch=$(mktemp -d)
  trap 'rm -rf "$scratch"' EXIT
  certify() {
    openssl req -config /dev/null -x509 -days $days -noenc \
      -newkey ec -pkeyopt ec_paramgen_curve:P-256 "$@"
  }
  certify -subj "/CN=Shellyard authority" -keyout "$scratch/ca.key" -out "$folder/ca.pem" \
    -addext basicConstraints=critical,CA:TRUE,pathlen:0 -addext keyUsage=critical,keyCertSign
  certify -subj "/CN=Shellyard services" -keyout "$folder/server.key" -out "$folder/server.pem" \
    -CA "$folder/ca.pem" -CAkey "$scratch/ca.key" \
    -addext basicConstraints=critical,CA:FALSE -addext extendedKeyUsage=serverAuth \
    -addext "subjectAltName=$kind:$host,DNS:postgres,DNS:redis"
  echo "$host" >"$folder/host"
  echo "Made a certificate for $host. Each other host needs new settings: see \`workers env\`."
fi
cmp -s "$folder/ca.pem" "$ca" || install -m 644 "$folder/ca.pem" "$ca"
