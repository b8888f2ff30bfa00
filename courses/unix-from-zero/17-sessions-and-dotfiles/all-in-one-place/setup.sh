number lines 2000 9000
echo "set -g history-limit $lines" >.tmux.conf
number width 2 8
echo "set tabsize $width" >.nanorc
echo "set tabstop=$width" >.vimrc
token password
echo "machine clay.example.org login potter password $password" | install -m 600 /dev/stdin .netrc
