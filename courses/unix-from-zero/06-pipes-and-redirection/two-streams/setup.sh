sample bins 10 rye spelt wheat oats sugar salt yeast seeds raisins almonds cocoa barley
for i in "${!bins[@]}"; do
  number weight 1 90
  echo "${bins[i]} $((i % 3 == 1 ? 0 : weight))"
done >.scales
./stocktake 2>/dev/null | key stock
./stocktake 2>&1 >/dev/null | key problems
