install -d -o student -g student ~student/inbox
mkdir /srv/cores
sample steps 9 {-4..4}
for step in "${steps[@]}"; do
  token name
  number age 900 40000
  printf 'Depth: %d m\nAge: %d years\n' $((depth + 5 * step)) "$age" >"/srv/cores/$name.txt"
  if ((step == 0)); then
    key core "$name.txt"
    key readings <"/srv/cores/$name.txt"
  fi
done
