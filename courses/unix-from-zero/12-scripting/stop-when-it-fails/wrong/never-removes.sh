sed -i -e '1a set -e' -e '/^rm/d' archive.sh
