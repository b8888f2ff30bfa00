shared() { as-student git -C shared/cookbook.git "$@"; }
cd ..
[[ $(shared show "main:$dish.txt") == "$recipe" ]] ||
  fail "On the shared \`main\`, \`$dish.txt\` is not right yet. Change only the number, and see that your push is accepted."
shared merge-base --is-ancestor "$theirs" main ||
  fail "Your neighbour's commit is gone from the shared \`main\`. Start over, and push without force."
shared diff --quiet "$theirs" main -- . ":!$dish.txt" ||
  fail "The other recipes should be as your neighbour left them."
