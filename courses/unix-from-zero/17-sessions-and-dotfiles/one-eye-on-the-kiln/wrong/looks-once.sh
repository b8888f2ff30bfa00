./heat "$kiln" &
until [[ -s kiln-$kiln.log ]]; do sleep 0.02; done
tail "kiln-$kiln.log"
