git reset -q --hard HEAD~3
