lab submit "cd ../../square/$number-$cafe-cafe"
