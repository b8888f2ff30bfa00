lab submit "$(grep -oP 'FIRST_TICKET \K\d+' tombola.c)"
