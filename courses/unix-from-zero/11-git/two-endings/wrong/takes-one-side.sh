git merge -X theirs -m Merge "$branch"
