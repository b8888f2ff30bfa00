git restore settings.conf
rm IMPROVEMENTS.md
