lab submit "$(git blame budget.txt | awk -v item="$item" '$(NF - 1) == item { print $1 }')"
