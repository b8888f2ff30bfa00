lab submit "find works-$district -type f -name '*.$ending'"
