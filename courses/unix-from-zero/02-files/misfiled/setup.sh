mkdir photos paperwork
number seen 3 200
echo "$fish: $seen" >"$fish-cuont.txt"
echo "Permit $permit: nets allowed from April to June." >"photos/permit-$permit.txt"
echo "Boat insured until December." >paperwork/insurance.txt
touch photos/bank.jpg photos/boat.jpg
echo "Last year's permit, kept for the album." >"photos/permit-$((permit - 1)).txt"
