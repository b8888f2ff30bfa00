echo "cp $logs/*.log \"\$1/\" && rm $logs/*.log && echo Archived." >archive.sh
