field=$(head -n 1 entries.csv | tr , '\n' | grep -nx "$column" | cut -d: -f1)
cut -d, -f "1,$field" entries.csv >public.csv
