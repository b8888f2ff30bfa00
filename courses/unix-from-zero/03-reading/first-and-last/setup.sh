number nights 300 400
for ((night = 1; night <= nights; night++)); do
  pick weather fog gale calm drizzle sleet clear
  echo "Night $night: $weather, lamp lit at dusk"
done >logbook.txt
sed -n "1,${first}p" logbook.txt | key opening
sed -n "$((nights - last + 1)),\$p" logbook.txt | key closing
