lab submit "$(ls -t | tail -n 1)"
