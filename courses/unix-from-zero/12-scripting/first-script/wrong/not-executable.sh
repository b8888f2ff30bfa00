printf '%s\n' '#!/bin/bash' "echo $harbour" "wc -l <pier-$pier.txt" >morning.sh
