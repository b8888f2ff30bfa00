cat >takings.sh <<END
awk '\$1 == "$stall" { sum += \$3 } END { print sum }' till-$till.txt
END
