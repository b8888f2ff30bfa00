useradd --system --create-home loans
for job in send-notices count-loans; do
  printf '#!/bin/sh\nlogger -t %s done\n' "$job" >"/usr/local/bin/$job"
  chmod 755 "/usr/local/bin/$job"
done
echo '0 23 * * * /usr/local/bin/count-loans' | crontab -u loans -
