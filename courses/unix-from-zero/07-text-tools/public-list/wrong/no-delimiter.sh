cut -f 1,2 entries.csv >public.csv
