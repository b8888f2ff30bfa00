lab submit "echo \"* $item for \\\$$price in \$TOWN *\""
