echo "export PATH=\"\$PATH:\$HOME/tools-$version\"" >>~/.bashrc
