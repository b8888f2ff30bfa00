ARG BASE
FROM ${BASE}

COPY . /usr/local/lib/shellyard/network
RUN sh /usr/local/lib/shellyard/network/install.sh
