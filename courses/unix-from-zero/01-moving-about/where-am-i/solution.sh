lab submit "$(pwd)"
