# A script has no terminal at which to type the password.
printf '#!/bin/sh\necho %s\n' "$password" >password && chmod +x password
ssh-keygen -q -t ed25519 -N '' -f ~/.ssh/id_ed25519
SSH_ASKPASS=./password SSH_ASKPASS_REQUIRE=force ssh-copy-id -f "mast$mast@server"
