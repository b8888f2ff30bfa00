sed -i "s|metres / 100 \* $climb|metres * $climb / 100|" walk-time.sh
