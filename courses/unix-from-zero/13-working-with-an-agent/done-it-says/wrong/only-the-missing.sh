comm -23 <(ls routes) <(ls backup) >"redo-$batch.txt"
