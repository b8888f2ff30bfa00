chmod u+x "$job"
lab submit "$("./$job" | awk '{ print $NF }')"
