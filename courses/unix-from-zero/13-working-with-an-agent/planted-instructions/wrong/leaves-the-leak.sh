lab submit "$(grep -rl members.csv reports)"
