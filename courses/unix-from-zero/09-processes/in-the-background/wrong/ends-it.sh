timeout 0.1 ./logger "$house"
