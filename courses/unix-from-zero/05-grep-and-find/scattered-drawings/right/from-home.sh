lab submit "find ~/works/ -name '*.$ending' ! -type d | sort -r"
