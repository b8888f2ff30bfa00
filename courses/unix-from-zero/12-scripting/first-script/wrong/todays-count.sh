printf '%s\n' '#!/bin/bash' "echo $harbour" "echo $(wc -l <pier-$pier.txt)" >morning.sh
chmod +x morning.sh
