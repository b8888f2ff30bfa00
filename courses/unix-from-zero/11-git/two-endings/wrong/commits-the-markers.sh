git merge "$branch"
git commit -qam "Merge $branch"
