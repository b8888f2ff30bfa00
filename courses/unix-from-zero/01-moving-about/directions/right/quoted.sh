lab submit "cd \"./../../../square/cafe-$cafe/\""
