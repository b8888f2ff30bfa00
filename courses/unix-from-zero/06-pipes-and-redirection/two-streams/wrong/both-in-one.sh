./stocktake >stock.txt 2>&1
touch problems.txt
