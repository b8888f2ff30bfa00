./start-watering
lab submit "$(ps -ef | awk -v bed="$bed" '$(NF - 2) == bed && $(NF - 1) == "--valve" { print $NF; exit }')"
