./count-seeds "$seeds" >count.txt &
until [[ -s count.txt ]]; do sleep 0.02; done
kill -STOP $!
until [[ $(ps -o state= $!) == T ]]; do sleep 0.02; done
