#!/bin/sh
# The programs of a networked machine, and what `server` serves.
set -eu
here=$(dirname "$0")
export DEBIAN_FRONTEND=noninteractive MAN_DISABLE_SECCOMP=1

apt-get update --error-on=any
eatmydata apt-get install -y iproute2 iputils-ping netcat-openbsd nftables nginx openssh-server sudo
rm -f /etc/ssh/ssh_host_*

sh "$here/make-mirror.sh" cowsay dos2unix ed figlet fortune-mod fortunes-min hello ncdu pv sl sqlite3
install -D "$here/use-mirror.sh" /usr/local/lib/shellyard/finish.d/10-use-mirror

sed -i 's/^worker_processes .*/worker_processes 1;/' /etc/nginx/nginx.conf
cp "$here/site.conf" /etc/nginx/sites-available/default
rm /var/www/html/*
cp "$here/index.html" /var/www/html/

git init --quiet --initial-branch main /tmp/project
printf '# Project\n\nA repository to clone, change and push to.\n' >/tmp/project/README.md
git -C /tmp/project add README.md
git -C /tmp/project -c user.name=Shellyard -c user.email=lab@shellyard.invalid \
  commit --quiet --message 'Start the project'
git clone --quiet --bare --no-hardlinks /tmp/project /srv/git/project.git
cd /srv/git/project.git
git remote remove origin
# The hook keeps the lists that a clone over HTTP reads.
mv hooks/post-update.sample hooks/post-update
git update-server-info
chown -R student:student /srv/git

rm -rf "$here" /tmp/project /var/lib/apt/lists/* /var/cache/apt/archives/*.deb /var/cache/apt/*.bin
