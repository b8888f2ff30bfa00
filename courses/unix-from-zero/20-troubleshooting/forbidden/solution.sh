sudo chmod o+x /var/www/html /var/www/html/films
sudo chmod o+r "/var/www/html/films/$film.html"
