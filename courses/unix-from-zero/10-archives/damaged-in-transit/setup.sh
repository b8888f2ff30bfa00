mkdir delivery
cd delivery
sample names 20 "${WORDS[@]}"
for name in "${names[@]}"; do
  token sound
  echo "RIFF $sound 0" >"$name.wav"
done
sha256sum -- *.wav >SHA256SUMS
sed -i 's/0$/1/' "${names[0]}.wav"
touch -d @1700000000 -- *
key damaged "${names[0]}.wav"
