for ((n = 150; n < 450; n++)); do
  number code 10000 89999
  pick symptom "The motor hums" "The lens shudders" "The lamp flickers" "The bearing squeals"
  printf 'FAULT %d\n  %s.\n  Switch off, and replace part LH-%d.\n\n' "$n" "$symptom" "$code"
  if ((n == fault)); then found=LH-$code; fi
done >handbook.txt
key part "$found"
