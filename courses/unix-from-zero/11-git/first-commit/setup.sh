mkdir "$play"
pick prop lantern letter suitcase kettle
echo "Act 1. A $prop is found." >"$play/act-1.txt"
echo "Act 2. Everyone lies about the $prop." >"$play/act-2.txt"
