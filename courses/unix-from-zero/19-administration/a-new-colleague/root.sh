token salt
useradd -m -s /bin/bash -p "\$6\$$salt\$$salt" "$leaver"
