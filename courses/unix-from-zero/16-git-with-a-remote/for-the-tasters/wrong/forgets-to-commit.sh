git switch -qc "trial-$trial"
git push -qu origin "trial-$trial"
