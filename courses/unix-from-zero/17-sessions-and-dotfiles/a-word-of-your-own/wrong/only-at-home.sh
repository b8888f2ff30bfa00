echo "alias $word='grep $glaze orders-$book.txt'" >>~/.bashrc
