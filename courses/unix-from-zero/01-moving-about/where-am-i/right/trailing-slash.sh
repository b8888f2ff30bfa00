lab submit "$PWD/"
