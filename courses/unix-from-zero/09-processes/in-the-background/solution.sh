./logger "$house" &
until [[ -s $house.log ]]; do sleep 0.02; done
