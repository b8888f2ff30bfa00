cat >takings.sh <<END
awk '\$1 == "$stall" { sum += \$2 * \$3 } END { print sum }' sales.txt
END
