chmod 600 "$secret.txt"
chmod 640 "$shared.txt"
chmod 444 "$public.txt"
