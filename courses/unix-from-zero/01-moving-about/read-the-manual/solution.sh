lab submit "$(ls -t | head -n 1)"
