git init -q /tmp/book
cd /tmp/book
for n in $((edition - 1)) "$edition" $((edition + 1)); do
  pick vegetable leek parsnip pumpkin tomato
  number grams 200 900
  echo "Soup, edition $n: simmer $grams g of $vegetable." >soup.txt
  git add .
  git commit -qm "Revise the soup"
  git clone -q --bare --template= --no-hardlinks . "/srv/git/edition-$n.git"
  git -C "/srv/git/edition-$n.git" update-server-info
  if ((n == edition)); then key recipe <soup.txt; fi
done
chown -R student: /srv/git/edition-*
