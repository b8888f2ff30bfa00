./stocktake >"stock-$week.txt" 2>"problems-$week.txt"
