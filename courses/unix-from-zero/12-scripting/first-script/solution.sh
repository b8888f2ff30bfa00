printf '%s\n' '#!/bin/bash' "echo $harbour" 'wc -l <boats.txt' >morning.sh
chmod +x morning.sh
