useradd -m -s /bin/bash "$user"
echo "$user:sledge" | chpasswd -c SHA512
printf 'Port %s\n' 22 "$port" >/etc/ssh/sshd_config.d/field-team.conf
