lab submit "ZONE=$zone; PATH=\$PATH:~/tools-$version; ./forecast"
