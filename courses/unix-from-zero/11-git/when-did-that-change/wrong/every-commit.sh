lab submit "$(git log --format=%H)"
