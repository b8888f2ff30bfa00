lab submit "find works-$district -name '*.$ending'"
