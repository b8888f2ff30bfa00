git commit -qam "Edits"
