echo "echo \"\$1 owes \$2 * $rate\"" >fee.sh
