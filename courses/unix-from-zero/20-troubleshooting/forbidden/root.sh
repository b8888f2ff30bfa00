cd /var/www/html
mkdir films
echo "<h1>Now showing: $film</h1>" >"films/$film.html"
number takings 900 4000
echo "Last week: $takings" >takings.txt
chmod 600 takings.txt

pick fault "700 ." "744 films" "750 films" "640 films/$film.html"
chmod $fault
update-rc.d nginx enable
service nginx start
