lab submit "./self-test > $oven-$serial.log"
