lab submit "./self-test > $oven.log"
