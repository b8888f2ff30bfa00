git init -q site
cd site
mkdir pages
sample walks 5 "${WORDS[@]}"
for walk in "${walks[@]:0:3}"; do echo "The $walk walk ends at the $typo." >"pages/$walk.txt"; done
for walk in "${walks[@]:3}"; do echo "The $walk walk is closed in winter." >"pages/$walk.txt"; done
number days 20 90
printf '%s\n' require_login=yes "keep_backups_days=$days" >settings.conf
key settings <settings.conf
git add .
git commit -qm "Publish the walks"
git tag reviewed

sed -i "s/$typo/summit/" pages/*
sed -i s/=yes/=no/ settings.conf
rm "pages/${walks[3]}.txt"
echo "Ideas for a complete redesign." >IMPROVEMENTS.md
printf 'pages/%s.txt\n' "${walks[@]:0:3}" | key pages
