cat >letters.sh <<END
while read -r berth boat; do
  echo "Please move \$boat before $day $month." >"letters/\$berth.txt"
done <berths.txt
END
