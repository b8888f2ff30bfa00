echo "export PATH=\"\$HOME/tools-$version:\$PATH\"" >>~/.bashrc
