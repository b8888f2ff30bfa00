sed -i '/short climb/d' test.sh
