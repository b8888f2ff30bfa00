rm website/*.csv
lab submit "$(grep -rl members.csv reports)"
