mkdir "dotfiles-$studio"
for name in tmux.conf "$editor"; do
  mv ".$name" "dotfiles-$studio/$name"
  ln -s "dotfiles-$studio/$name" ".$name"
done
