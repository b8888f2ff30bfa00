for n in $((house - 1)) "$house" $((house + 1)); do
  git init -q --bare --template= "/srv/git/house-$n.git"
done
chown -R student: /srv/git/house-*
