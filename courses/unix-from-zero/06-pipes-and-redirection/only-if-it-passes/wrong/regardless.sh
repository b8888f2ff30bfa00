lab submit "./label-check label.txt; ./print-label || echo HOLD $allergen $code"
