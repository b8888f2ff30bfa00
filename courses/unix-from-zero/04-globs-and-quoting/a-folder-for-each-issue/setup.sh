mkdir issues
seq -f 'no-%g' "$start" "$end" | key issues
for ((n = start; n <= end; n++)); do printf '%s\n' "issues/no-$n/news" "issues/no-$n/$desk"; done | key folders
