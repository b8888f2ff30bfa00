mkdir studio
for name in jingles contacts schedule sponsors; do
  token version
  echo "The $name, version $version." >"studio/$name.txt"
done
key text <"studio/$lost.txt"
tar --sort=name --mtime=@1700000000 -cf - studio | gzip -n >backup.tar.gz
rm "studio/$lost.txt"
for file in studio/*; do echo "Rewritten this week." >>"$file"; done
