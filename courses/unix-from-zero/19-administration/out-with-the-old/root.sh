for name in "$old" "$new"; do
  printf '#!/bin/bash\ntrap "kill \\$!; exit" TERM\necho "%s is open"\nsleep infinity &\nwait\n' "$name" \
    >"/usr/local/sbin/$name"
  chmod 755 "/usr/local/sbin/$name"
  add_service "$name" nobody "/usr/local/sbin/$name"
done
update-rc.d "$new" disable
service "$old" start
