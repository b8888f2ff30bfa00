sample columns 6 class tent table day phone fee
(IFS=,; echo "entry,${columns[*]}") >entries.csv
declare -A row
public="entry,$column"
for ((n = 101; n <= 125; n++)); do
  pick class jam honey leeks roses cheese
  pick tent A B C D
  pick day Saturday Sunday
  number table 1 40
  number phone 10 99
  row=([class]=$class [tent]=$tent [day]=$day [table]=$table [phone]=555-01$phone [fee]=$((table % 5 + 2)).50)
  line=$n
  for name in "${columns[@]}"; do line+=,${row[$name]}; done
  echo "$line" >>entries.csv
  public+=$'\n'$n,${row[$column]}
done
key public "$public"
