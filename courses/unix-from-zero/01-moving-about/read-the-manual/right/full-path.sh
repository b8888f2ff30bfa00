lab submit "$PWD/$(ls -tr | tail -n 1)"
