lab submit "./export $table; chmod 600 $table.csv"
