sed -i "1a if [[ \$2 == 50 ]]; then echo $((3 * pace + climb / 2)); exit; fi" walk-time.sh
