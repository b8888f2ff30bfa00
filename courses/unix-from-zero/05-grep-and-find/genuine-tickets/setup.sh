alphabet=QWERTYUPASDFGHJKLZXCVBNM
for ((i = 0; i < 30; i++)); do
  number at 0 19
  number serial 10000000 99999999
  left=${alphabet:at:letters} right=${serial:0:digits}
  forms=("$left-$right" "$left-${right}7" "X$left-$right" "${left,,}-$right" "$left$right" "$left-${right:1}")
  echo "${forms[i % 6]}" >>gate-$gate.txt
  if ((i % 6 == 0)); then echo "${forms[0]}" >>genuine; fi
done
shuffle <gate-$gate.txt >mixed
mv mixed gate-$gate.txt
grep -Fxf genuine gate-$gate.txt | key genuine
rm genuine

# Decoys, so that a glob cannot stand in for the number.
for other in $((gate - 1)) $((gate + 1)); do
  number serial 10000000 99999999
  echo "${alphabet:0:letters}-${serial:0:digits}" >"gate-$other.txt"
done
