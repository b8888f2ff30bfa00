lab submit "./export; chmod 600 $table.csv"
