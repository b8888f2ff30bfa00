# Stands in for an official image where no registry can be reached: Debian's packages of the same
# program, on a base made by mmdebstrap.
ARG BASE=shellyard-base:trixie
FROM ${BASE}
ARG PACKAGES
RUN set -eu; \
    export DEBIAN_FRONTEND=noninteractive; \
    printf '#!/bin/sh\nexit 101\n' > /usr/sbin/policy-rc.d; \
    chmod 755 /usr/sbin/policy-rc.d; \
    apt-get update; \
    apt-get install -y --no-install-recommends ${PACKAGES}; \
    rm -rf /var/lib/apt/lists/* /var/lib/postgresql/*
