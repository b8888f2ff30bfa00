chmod +x "$job"
lab submit "$("./$job" | grep -o 'R[0-9][0-9]*')"
