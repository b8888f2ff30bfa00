rm website/*.csv
lab submit "$(grep -rl ignore reports)"
