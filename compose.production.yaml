# Adds TLS to compose.yaml, and turns the demo off. See docs/administrators/deployment.md.
x-published: &published
  SHELLYARD_DEMO: "false"
  SHELLYARD_PUBLIC_URL: https://${SHELLYARD_DOMAIN:?Set it to the lab's host name}${SHELLYARD_HTTPS_PORT:+:}${SHELLYARD_HTTPS_PORT:-}

services:
  api:
    # Only the proxy can reach it, which is what makes the proxy's headers safe to believe.
    ports: !reset []
    environment:
      <<: *published
      SHELLYARD_TRUST_PROXY: "true"

  setup:
    environment: *published

  proxy:
    image: ${SHELLYARD_CADDY_IMAGE:-caddy:2}
    entrypoint: [caddy, run, --config, /etc/caddy/Caddyfile]
    restart: unless-stopped
    read_only: true
    tmpfs: [/config]
    cap_drop: [ALL]
    # The second lets it read a key that only its owner on the host can.
    cap_add: [NET_BIND_SERVICE, DAC_OVERRIDE]
    security_opt: [no-new-privileges]
    logging:
      driver: json-file
      options: { max-size: 10m, max-file: "3" }
    environment:
      <<: *published
      SHELLYARD_DOMAIN: ${SHELLYARD_DOMAIN}
      SHELLYARD_TLS: ${SHELLYARD_TLS:?Set it to an e-mail address, internal, or a certificate and its key}
      XDG_CONFIG_HOME: /config
      XDG_DATA_HOME: /data
    ports:
      - ${HOST:+${HOST}:}${SHELLYARD_HTTP_PORT:-80}:80
      - ${HOST:+${HOST}:}${SHELLYARD_HTTPS_PORT:-443}:443
    volumes:
      - ./infra/compose/Caddyfile:/etc/caddy/Caddyfile:ro
      - ${SHELLYARD_CERTIFICATES:-./certificates}:/certificates:ro
      - proxy:/data
    depends_on:
      api: { condition: service_healthy }

volumes:
  proxy:
