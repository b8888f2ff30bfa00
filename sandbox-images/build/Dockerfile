ARG BASE
FROM ${BASE}

RUN set -eu; \
    export DEBIAN_FRONTEND=noninteractive MAN_DISABLE_SECCOMP=1; \
    apt-get update; \
    eatmydata apt-get install -y gcc gdb libc6-dev manpages-dev strace valgrind; \
    rm -rf /var/lib/apt/lists/* /var/cache/apt/archives/*.deb /var/cache/apt/*.bin
