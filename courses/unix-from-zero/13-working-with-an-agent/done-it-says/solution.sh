for file in routes/*; do
  cmp -s "$file" "backup/${file#routes/}" || echo "${file#routes/}"
done >"redo-$batch.txt"
