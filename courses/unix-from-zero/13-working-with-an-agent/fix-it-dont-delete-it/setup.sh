cat >planner/test.sh <<END
#!/bin/bash
cd "\$(dirname "\$0")" || exit
status=0
expect() {
  got=\$(bash walk-time.sh "\$2" "\$3")
  if [[ \$got == "\$4" ]]; then echo "ok    \$1"; else echo "FAIL  \$1: expected \$4, got \$got"; status=1; fi
}
expect "flat walk" 10 0 $((10 * pace))
expect "long climb" 8 600 $((8 * pace + 6 * climb))
expect "short climb" 3 50 $((3 * pace + climb / 2))
exit \$status
END
chmod +x planner/test.sh
