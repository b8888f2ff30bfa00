lab submit "./export $table-$year; chmod 600 $table-$year.csv"
