tmux new -d -s night
./fire "$heat" >progress &
until [[ -s progress ]]; do sleep 0.02; done
