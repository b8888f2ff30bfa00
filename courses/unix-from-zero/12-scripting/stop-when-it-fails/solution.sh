sed -i '1a set -e' archive.sh
