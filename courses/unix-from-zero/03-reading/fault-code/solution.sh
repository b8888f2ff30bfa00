lab submit "$(grep -A 2 "FAULT $fault" handbook.txt | grep -o 'LH-[0-9]*')"
