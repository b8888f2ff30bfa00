tmux new -d -s night "./fire $heat"
until tmux capture-pane -p -t night | grep -q 'on the way'; do sleep 0.02; done
