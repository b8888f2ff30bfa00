# The Debian packages that an environment adds to its software.
ARG BASE
FROM ${BASE}
USER root
ARG PACKAGES

# Pattern-Only, or apt would take an unknown name with a dot or a plus for a regular expression.
RUN set -eu; \
    export DEBIAN_FRONTEND=noninteractive; \
    apt-get update --error-on=any; \
    apt-get install -y --no-install-recommends --no-remove -o APT::Cmd::Pattern-Only=true $PACKAGES; \
    rm -rf /etc/ssh/ssh_host_* /var/lib/apt/lists/* /var/cache/apt/archives/*.deb /var/cache/apt/*.bin
