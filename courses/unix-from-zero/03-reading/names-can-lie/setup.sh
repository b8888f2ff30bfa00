mkdir recovered
cd recovered
for kind in pdf text gif script gzip text gif script gzip text gif script gzip text gif; do
  token name
  pick ending txt jpg dat doc
  if [[ $kind == text ]]; then ending=pdf; fi
  case $kind in
    pdf) printf '%%PDF-1.4\n%%\xe2\xe3\xcf\xd3\n1 0 obj\n<<>>\nendobj\n%%%%EOF\n' && key document "$name.$ending" ;;
    text) echo "Oil, wicks, tea, more tea." ;;
    gif) printf 'GIF89a\x10\x00\x10\x00\x00\x00\x00;' ;;
    script) printf '#!/bin/sh\necho lamp on\n' ;;
    gzip) echo "tide tables" | gzip -n ;;
  esac >"$name.$ending"
done
