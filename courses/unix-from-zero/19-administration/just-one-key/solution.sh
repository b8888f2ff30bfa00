echo "$helper ALL=(root) NOPASSWD: /usr/local/sbin/$job" | sudo install -m 440 /dev/stdin "/etc/sudoers.d/$helper"
