touch note.txt
