useradd -m -s /bin/bash "$helper"
printf '#!/bin/sh\necho "%s: done"\n' "$job" >"/usr/local/sbin/$job"
chmod 700 "/usr/local/sbin/$job"
