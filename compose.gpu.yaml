# Gives the `ollama` profile the host's NVIDIA GPUs. See docs/administrators/deployment.md.
# It is a file of its own because Docker starts no container that asks for a GPU where there is none.
services:
  ollama:
    deploy:
      resources:
        reservations:
          devices:
            - { driver: nvidia, count: all, capabilities: [gpu] }
