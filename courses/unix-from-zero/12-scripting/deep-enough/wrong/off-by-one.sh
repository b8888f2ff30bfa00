cat >enter.sh <<END
if [ \$# -eq 0 ]; then echo "usage: enter.sh DEPTH" >&2; exit 2; fi
if [ "\$1" -le $depth ]; then echo enter; else echo wait; exit 1; fi
END
