cd "$(dirname grounds/*/*/"$telescope")/.."
