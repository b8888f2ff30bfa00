curl -sL -o label.txt "http://server/objects/$item"
