sample staff 6 amara bruno chen dilys emeka farid greta hana idris olga pavel rosa tariq
key culprit "${staff[0]}"
number week 2 3

entry() { # USER COMMAND
  printf '2024-03-%02dT%02d:%02d:07+00:00 shellyard sudo: %8s : TTY=pts/1 ; PWD=/home/%s ; USER=root ; COMMAND=/usr/bin/%s\n' \
    $((29 - 7 * age + line / 8)) $((9 + line % 8)) $((line * 7 % 60)) "$1" "$1" "$2"
}

for age in 1 2 3; do
  number moment 5 35
  for line in {0..39}; do
    pick user "${staff[@]:1}"
    pick word "${WORDS[@]}"
    pick command "less /srv/catalogue/$catalogue.db" "rm /srv/catalogue/$word.tmp" "du -s /srv/$word"
    if ((age == week && line == moment)); then
      entry "${staff[0]}" "rm /srv/catalogue/$catalogue.db"
    else
      entry "$user" "$command"
    fi
  done >"/var/log/auth.log.$age"
done
gzip -n /var/log/auth.log.[23]
chown root:adm /var/log/auth.log.*
chmod 640 /var/log/auth.log.*
