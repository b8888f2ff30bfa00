chmod 700 "$secret.txt"
chmod 740 "$shared.txt"
chmod 444 "$public.txt"
