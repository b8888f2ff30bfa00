lab submit "if ./label-check label.txt; then ./print-label; else echo 'HOLD $allergen $code'; fi"
