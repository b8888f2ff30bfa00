mkdir -p ~/.ssh
printf '%s\n' "HostName server" "User $user" "Port $port" >~/.ssh/config
