#!/bin/sh
# Makes a sandbox of the image in which this folder is /opt/shellyard.
set -eu
cd /opt/shellyard

if ! [ -x /bin/bash ] || ! /usr/bin/python3 -c 'import ctypes, sys; assert sys.version_info >= (3, 11)'; then
  echo "A sandbox needs /bin/bash, and Python 3.11 or later as /usr/bin/python3." >&2
  exit 1
fi

# An administrator's own image may have no student, or another user with that number.
if [ "$(id -u student 2>/dev/null)" != 1000 ]; then
  sed -i '/^student:/d; /^[^:]*:[^:]*:1000:/d' /etc/passwd /etc/group
  useradd --uid 1000 --user-group --shell /bin/bash --home-dir /home/student/workspace student
fi
mkdir -p /home/student/workspace

# The modes are set here so that they do not depend on the umask of a checkout.
(cd etc && find . -type f ! -name vimrc.local -exec install -D -m 644 {} /etc/{} \;)
install -D -m 644 etc/vimrc.local /etc/vim/vimrc.local
install -m 755 bin/* /usr/local/sbin/
mv /usr/local/sbin/lab /usr/local/bin/

# It gives nothing where the container may gain no privileges.
if [ -d /etc/sudoers.d ]; then
  echo 'student ALL=(ALL:ALL) NOPASSWD: ALL' > /etc/sudoers.d/student
  chmod 440 /etc/sudoers.d/student
fi

# A machine that serves ssh or joins a network gets host keys for each session: see session-keys.
# Other images go without the links, over which sshd could not be installed later.
if [ -x /usr/sbin/sshd ] || [ -x /usr/sbin/nft ]; then
  for file in ssh_host_ed25519_key ssh_host_ed25519_key.pub ssh_host_ecdsa_key ssh_host_ecdsa_key.pub \
    ssh_known_hosts shosts.equiv; do
    ln -sf "/run/ssh-keys/$file" /etc/ssh/
  done
fi
if [ -f /etc/pam.d/sshd ]; then
  echo student:student | chpasswd
  # A container cannot change the login id that it has from whoever started Docker.
  sed -i '/pam_loginuid/s/required/optional/' /etc/pam.d/sshd
  # An older sshd, in an administrator's own image, refuses an option that it does not know.
  grep -qa persourcepenalties /usr/sbin/sshd ||
    sed -i /PerSourcePenalties/d /etc/ssh/sshd_config.d/shellyard.conf
fi

# What a layer of software leaves to be done once no more packages will be added.
for script in /usr/local/lib/shellyard/finish.d/*; do
  if [ -f "$script" ]; then sh -eu "$script"; fi
done

# A package enables its service. Here the environment, a set-up or the student decides.
for link in /etc/rc[2-5].d/S*; do
  if [ -L "$link" ]; then mv "$link" "${link%/*}/K${link##*/S}"; fi
done

rm -rf bin etc ./*Dockerfile install.sh
/usr/bin/python3 -m compileall -q .
chmod -R u=rwX,go=rX .
/usr/bin/python3 -IB supervisor/image.py
