gcc -g -o tombola tombola.c
lab submit "$(gdb -batch -ex run -ex backtrace ./tombola | grep -oP 'draw \(ticket=\K\d+')"
