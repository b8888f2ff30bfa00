lab submit "$(git rev-parse HEAD)"
