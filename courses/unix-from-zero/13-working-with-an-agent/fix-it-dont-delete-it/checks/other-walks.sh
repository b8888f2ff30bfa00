for walk in "5 250" "0 99" "21 1375"; do
  read -r km metres <<<"$walk"
  minutes=$(as-student bash walk-time.sh "$km" "$metres") || fail "The planner ended with an error."
  [[ $minutes == "$((km * pace + metres * climb / 100))" ]] || fail "It is wrong for a walk that the tests do not try."
done
