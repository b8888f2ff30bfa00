lab submit "$shelf"
