cp "rolls/$tune.txt" .
