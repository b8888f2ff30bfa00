cat scraps/* >message.txt
