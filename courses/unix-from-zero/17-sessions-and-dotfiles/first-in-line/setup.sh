tool() { printf '#!/bin/sh\necho "%s"\n' "$2" | install -D /dev/stdin "$1"; }
tool old-tools/shrinkage "Allow 5%."
tool old-tools/price-list "Mugs 12, bowls 15, plates 18."
for n in $((version - 3)) "$version" $((version + 4)); do
  number percent 9 16
  tool "tools-$n/shrinkage" "Allow $percent%."
done
