lab submit "$(ls -- *.pdf | head -n 1)"
