./stocktake >"stock-$week.txt" 2>&1
touch "problems-$week.txt"
