number rows 11 29
key seats "${rows}0"
cat >/usr/local/sbin/box-office <<'END'
#!/bin/bash
settings=/etc/box-office.conf
while read -r line; do
  ((++number))
  [[ $line =~ ^(#|$) || $line =~ ^(screen|seats|price)\ *=\ *[0-9]+$ ]] && continue
  echo "$settings, line $number: expected screen, seats or price, then = and a number"
  exit 1
done <"$settings"
trap 'kill $!; exit' TERM
echo "The box office is open."
sleep infinity &
wait
END
chmod 755 /usr/local/sbin/box-office

printf '# The box office\nscreen = %s\nseats = %s0\nprice = 10\n' "$screen" "$rows" >/etc/box-office.conf
pick slip 's/^seats/saets/' 's/^price =/price:/' '/^seats/s/0$/O/'
sed -i "$slip" /etc/box-office.conf
add_service box-office nobody /usr/local/sbin/box-office
service box-office start
at_start 'while service box-office status; do sleep 0.02; done'
