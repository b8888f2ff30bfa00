sample words 2 "${WORDS[@]}"
number nights 2 60
key boat "${words[0]^} ${words[1]^}"
key nights "$nights"
key fee "$((nights * rate))"
