mv "$fish-cuont.txt" "$fish-count.txt"
mv "photos/permit-$permit.txt" paperwork/
