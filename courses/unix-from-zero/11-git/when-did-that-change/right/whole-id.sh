lab submit "$(git log -1 --format=%H -G "^$item ")"
