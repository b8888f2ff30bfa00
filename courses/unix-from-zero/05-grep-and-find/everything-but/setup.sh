{
  for ((i = 0; i < 150; i++)); do number n 1 99; echo "$routine signal $n"; done
  for alarm in "FAULT lamp out" "STUCK lever NOT $routine" "LATE reply" "FAULT was $routine at noon" "ICE on points"; do
    number n 1 99
    echo "$alarm, signal $n"
  done
} | shuffle >signals.log
sed "/^$routine/d" signals.log | key unusual
