scp "orders/week-$week.txt" server:inbox/
scp "server:$(ssh server "grep -l 'Depth: $depth m' /srv/cores/*")" received/
