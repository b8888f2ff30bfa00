chmod 777 "$job"
lab submit "$("./$job" | awk '{ print $NF }')"
