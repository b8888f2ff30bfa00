cp sensor.conf sensor.conf.bak
cp -r "$site" "$site-trial"
