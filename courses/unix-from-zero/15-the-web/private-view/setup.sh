for name in coins fossils maps masks toys; do
  mkdir -p "exhibitions/$name"
  token draft
  printf '<h1>A world of %s</h1>\n<p>Draft %s</p>\n' "$name" "$draft" >"exhibitions/$name/index.html"
done
key page <"exhibitions/$show/index.html"
number value 20000 900000
echo "The collection is insured for $value." >valuations.txt
