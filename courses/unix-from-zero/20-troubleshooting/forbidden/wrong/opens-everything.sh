sudo chmod -R a+rX /var/www/html
