lab submit "grep -E '[A-Z]{$letters}-[0-9]{$digits}' gate-$gate.txt"
