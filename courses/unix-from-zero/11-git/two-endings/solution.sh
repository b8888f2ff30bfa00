git merge "$branch"
{ git show main:poster.txt | head -n 2; git show "$branch:poster.txt" | tail -n 1; } >poster.txt
git commit -qam "Merge $branch"
