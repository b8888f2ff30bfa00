./stocktake >stock.txt 2>problems.txt
