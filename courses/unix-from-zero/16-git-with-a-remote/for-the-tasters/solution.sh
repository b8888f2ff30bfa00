git switch -qc "trial-$trial"
git commit -qam "Try chocolate in the stew"
git push -qu origin "trial-$trial"
