lab submit "./self-test; ./self-test > $oven.log"
