cp "$fish-cuont.txt" "$fish-count.txt"
cp "photos/permit-$permit.txt" paperwork/
