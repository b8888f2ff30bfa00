lab submit "$(diff <(cut -d' ' -f1 spring.txt) <(cut -d' ' -f1 autumn.txt) | sed -n 's/^< //p')"
