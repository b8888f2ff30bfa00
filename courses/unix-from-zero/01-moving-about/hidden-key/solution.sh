lab submit "$(ls -a .mat | grep key)"
