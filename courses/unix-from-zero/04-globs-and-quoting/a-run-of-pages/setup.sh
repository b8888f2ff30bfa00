mkdir scans reprint-$order
for ((page = 1; page <= 40; page++)); do
  for half in L R; do echo "page $page$half" >"scans/page$page$half.tif"; done
  if ((page % 2)); then echo draft >"scans/page${page}L-draft.tif"; fi
done
for ((page = low; page <= high; page++)); do printf '%s\n' "page$page"{L,R}.tif; done | key wanted
