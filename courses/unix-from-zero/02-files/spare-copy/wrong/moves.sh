mv sensor.conf sensor.conf.bak
mv "$site" "$site-trial"
