cat >stamp.sh <<END
cd invoices || exit
for file in *.pdf; do mv \$file $stamp-$week-\$file; done
END
