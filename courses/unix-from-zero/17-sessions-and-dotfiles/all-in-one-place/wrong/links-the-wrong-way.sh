mkdir "dotfiles-$studio"
for name in tmux.conf "$editor"; do ln -s ~/".$name" "dotfiles-$studio/$name"; done
