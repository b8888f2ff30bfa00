mkdir -p ~/.ssh
printf '%s\n' "Host $name" "  HostName server" "  User $user" "  Port $port" >~/.ssh/config
