wanted=$(strace -e trace=openat ./organ 2>&1 | grep ENOENT | tail -n 1 | cut -d '"' -f 2)
install -D -m 644 "rolls/$tune.txt" "$wanted"
