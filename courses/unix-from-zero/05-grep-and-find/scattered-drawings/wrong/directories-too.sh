lab submit "find works -name '*.$ending'"
