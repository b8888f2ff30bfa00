printf '%s\n' '#!/bin/bash' "echo $harbour" "echo $(wc -l <boats.txt)" >morning.sh
chmod +x morning.sh
