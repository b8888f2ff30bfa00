lab submit "$(diff spring.txt autumn.txt | grep '^>' | tail -n 1 | cut -d' ' -f2)"
