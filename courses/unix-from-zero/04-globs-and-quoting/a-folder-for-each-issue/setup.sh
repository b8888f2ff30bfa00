mkdir issues
seq -f 'no-%g' "$start" "$end" | key issues
