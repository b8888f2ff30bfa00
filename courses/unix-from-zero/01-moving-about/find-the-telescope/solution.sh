cd "$(dirname grounds/*/*/"$telescope")"
