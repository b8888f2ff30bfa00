# The API with its pages, the worker and the shellyard program. Any image with npm will do as NODE,
# since the lockfile brings Node 24.
ARG NODE=node:24-trixie-slim

# Only the files that decide the dependencies, so that a change to the code reinstalls nothing.
FROM ${NODE} AS manifests
WORKDIR /app
COPY . .
RUN mkdir /manifests && cp --parents .npmrc package*.json eval/package.json \
    apps/*/package.json packages/*/package.json infra/install-dependencies.sh /manifests

FROM ${NODE} AS dependencies
WORKDIR /app
COPY --from=manifests /manifests .
RUN sh infra/install-dependencies.sh

FROM dependencies AS pages
COPY . .
RUN npm run build --workspace @shellyard/web

FROM dependencies AS production-dependencies
RUN npm ci --omit=dev --ignore-scripts --prefer-offline --no-audit --no-fund --loglevel=error \
    && sh infra/install-dependencies.sh

FROM ${NODE}
WORKDIR /app
ENV PATH=/app/node_modules/.bin:$PATH NODE_ENV=production
# As SERVICE_NODE_FLAG in packages/protocol.
ENV NODE_OPTIONS=--max-semi-space-size=16
COPY --from=production-dependencies /app .
COPY . .
COPY --from=pages /app/apps/web/dist apps/web/dist
# A checkout made under a strict umask must still be readable by the service's user.
RUN find . -name node_modules -prune -o -exec chmod a+rX {} + \
    && install -d -m 700 -o 1000 -g 1000 /data
USER 1000:1000
ENTRYPOINT ["sh", "infra/compose/with-secrets.sh"]
