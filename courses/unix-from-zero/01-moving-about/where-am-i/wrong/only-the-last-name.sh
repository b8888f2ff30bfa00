lab submit "room-$room"
