cp sensor.conf sensor.conf.bak
cp "$site" "$site-trial"
