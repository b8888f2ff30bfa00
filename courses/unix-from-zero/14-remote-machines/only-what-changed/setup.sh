for n in $((season - 1)) $((season + 1)) "$season"; do
  mkdir "season-$n"
  sample sites 7 "${WORDS[@]}"
  for file in "${sites[0]}.raw" "${sites[1]}.tiff" "${sites[2]}.wav" "${sites[3]}".{txt,csv} "${sites[4]}.txt"; do
    token reference
    echo "Survey $reference" >"season-$n/$file"
  done
done
ls "season-$season" | grep -v "\.$bulky$" | key names
key revised "${sites[3]}.txt"
key revision <"season-$season/${sites[3]}.txt"
key added "${sites[4]}.txt"
key addition <"season-$season/${sites[4]}.txt"
