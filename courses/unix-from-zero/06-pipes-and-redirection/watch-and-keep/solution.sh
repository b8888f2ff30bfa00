lab submit "./self-test | tee $oven-$serial.log"
