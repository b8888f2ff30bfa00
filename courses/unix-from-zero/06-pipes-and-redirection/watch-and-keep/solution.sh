lab submit "./self-test | tee $oven.log"
