cat >letters.sh <<END
for berth in \$(cat berths.txt); do
  echo "Please move \$berth before $day $month." >"letters/\$berth.txt"
done
END
