for name in "$secret" "$shared" "$public"; do
  echo "The clinic's $name." >"$name.txt"
  chmod 666 "$name.txt"
done
