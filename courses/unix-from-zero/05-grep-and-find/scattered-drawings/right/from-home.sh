lab submit "find ~/works-$district/ -name '*.$ending' ! -type d | sort -r"
