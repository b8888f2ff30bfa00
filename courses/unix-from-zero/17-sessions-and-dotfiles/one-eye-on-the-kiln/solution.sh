./heat "$kiln" &
until [[ -s kiln-$kiln.log ]]; do sleep 0.02; done
tail -f "kiln-$kiln.log" >seen &
until [[ -s seen ]]; do sleep 0.02; done
