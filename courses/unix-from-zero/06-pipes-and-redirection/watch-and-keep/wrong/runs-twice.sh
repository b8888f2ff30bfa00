lab submit "./self-test; ./self-test > $oven-$serial.log"
