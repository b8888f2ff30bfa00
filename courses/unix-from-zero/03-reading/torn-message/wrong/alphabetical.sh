cat scraps/* >"message-$serial.txt"
