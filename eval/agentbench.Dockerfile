ARG BASE
FROM ${BASE}

# What AgentBench's own image has, and the sandbox image lacks.
RUN apt-get update \
    && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends \
      curl python3-pip wget \
    && rm -rf /var/lib/apt/lists/*
