git restore settings.conf $(git ls-files --deleted)
rm IMPROVEMENTS.md
