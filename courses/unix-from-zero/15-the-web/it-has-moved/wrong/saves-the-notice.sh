curl -s -o label.txt "http://server/objects/$item"
