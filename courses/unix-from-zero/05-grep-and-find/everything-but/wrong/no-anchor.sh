grep -v "$routine" signals.log >unusual.txt
