printf '%s\n' "cp $logs-$year/*.log \"\$1/\" && rm $logs-$year/*.log" 'echo Archived.' >archive.sh
