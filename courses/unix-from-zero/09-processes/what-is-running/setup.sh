token layout
echo "$layout" >.plumbing
key valve "$(($(echo "$bed" | cat - .plumbing | cksum | cut -d' ' -f1) % 90000 + 10000))"
