lab submit "find works -type f -name *.$ending"
