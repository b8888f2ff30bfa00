ARG BASE
FROM ${BASE}

# What InterCode-ALFA's own images have, and the sandbox image lacks.
RUN apt-get update \
    && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends \
      bind9-dnsutils cpio cron curl imagemagick iputils-ping ncal net-tools openssh-client openssl \
    && rm -rf /var/lib/apt/lists/*
